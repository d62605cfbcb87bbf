import { useEffect, useRef } from 'react';
import type { LabBot } from '../../stores/study/lab/bot';
import type { PokerTableProps } from '../poker-table/poker-table';
import { Button } from '../ui/button';
import { NotLoaded } from '../ui/not-loaded';
import { onDemand, useOnDemand } from '../ui/use-on-demand';
import { useLabWords } from './use-lab-words';

const table = /* @__PURE__ */ onDemand(() => import('./match-table'));

interface Props extends Pick<PokerTableProps, 'variant' | 'theme' | 'strings' | 'onError'> {
  bot: LabBot;
  onBack: () => void;
}

/** The visitor against their bot, heads up. */
export function Match({ bot, onBack, ...props }: Props) {
  const words = useLabWords();
  const { module, retry } = useOnDemand(table);
  const ref = useRef<HTMLDivElement>(null);
  // The button that led here is hidden now, and the page has changed its height.
  useEffect(() => ref.current!.focus({ preventScroll: true }), []);
  useEffect(() => void ref.current!.scrollIntoView?.({ block: 'nearest' }), [module]);

  return (
    <div ref={ref} className="fk-lab-match" role="group" aria-label={words.against(bot.name)} tabIndex={-1}>
      <Button onClick={onBack}>{words.back}</Button>
      {module ? <module.MatchTable bot={bot} {...props} /> : <NotLoaded retry={retry} />}
    </div>
  );
}
