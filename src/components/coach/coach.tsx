import { useContext, useEffect, useMemo, useState, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import type { Advice } from '../../engine/bots/shark/advice';
import type { TableClient } from '../../stores/client/types';
import { createCoach, type HandReview } from '../../stores/study/coach';
import { screenClientOf, type ScreenClient } from '../../stores/table/screen-client';
import type { TableStore } from '../../stores/table/types';
import { coachWords } from '../i18n/english/coach';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { TableContext } from '../poker-table/live-table';
import { Frame, pickDisplay, type DisplayOptions } from '../table/frame';
import { Button } from '../ui/button';
import { ErrorMessage } from '../ui/error-boundary';
import { AdviceFigures, nameMove } from './advice-figures';

/** What `Coach` takes. */
export interface CoachProps extends Pick<DisplayOptions, 'theme' | 'strings'> {
  /** The table to coach at. As a child of a table, the coach needs none, and shares its theme and words. */
  store?: TableStore | TableClient;
  className?: string;
  style?: CSSProperties;
}

function CoachPanel({ client }: { client: ScreenClient }) {
  const display = useDisplay();
  const { strings, decimal } = display;
  const words = useWords('coach', coachWords);
  const coach = useMemo(() => createCoach(client), [client]);
  const view = useStore(client, (state) => state.view);
  const [review, setReview] = useState<HandReview | null>(null);
  useEffect(() => coach.watch(setReview), [coach]);
  const [asked, setAsked] = useState<{ turnId: number | null; advice: Advice } | null>(null);
  const advice = asked && asked.turnId === view.turnId ? asked.advice : null;

  function describeReview({ handNumber, lapse }: HandReview) {
    if (!lapse) return words.sound(handNumber);
    const { street, played, better, cost } = lapse;
    const choice = [
      handNumber,
      strings.streets[street],
      nameMove(played, display),
      nameMove(better.move, display),
    ] as const;
    return (
      <>
        {cost === null
          ? words.unpricedLapse(...choice)
          : words.lapse(...choice, strings.bigBlinds(decimal(cost)))}{' '}
        <AdviceFigures advice={better} />
      </>
    );
  }

  return (
    <div className="fk-panel" data-narrow="" role="group" aria-label={words.title}>
      <div className="fk-bar">
        <strong>{words.title}</strong>
        {/* Not disabled outright, so that it keeps the focus from turn to turn. */}
        <Button
          aria-disabled={!view.legal}
          onClick={() => view.legal && setAsked({ turnId: view.turnId, advice: coach.advise(view) })}
        >
          {words.ask}
        </Button>
      </div>
      <div className="fk-advice" role="status">
        {advice ? <AdviceFigures advice={advice} /> : review ? describeReview(review) : words.waiting}
      </div>
    </div>
  );
}

/** On request, a player's equity, pot odds and the shark's choice; and after each hand, their costliest decision. */
export function Coach(props: CoachProps) {
  const around = useContext(TableContext);
  const client = props.store ? screenClientOf(props.store) : around;
  if (!client)
    return <ErrorMessage error="Coach needs a table: make it a child of PokerTable, or pass it a store." />;
  if (around) return <CoachPanel client={client} />;
  return (
    <Frame {...pickDisplay(props)} role={undefined} aria-label={undefined}>
      <CoachPanel client={client} />
    </Frame>
  );
}
