import { useEffect, useState } from 'react';
import type { StrategyParameters } from '../../engine/bots/policy/parameters';
import type { SimulatedPlayer } from '../../engine/simulation';
import { previewParameters } from '../../stores/room/preview';
import { useDisplay } from '../display/context';
import { useWords } from '../display/use-words';
import { Figures } from '../panels/figures';
import { adminWords } from './words';

const SHARES = ['vpip', 'pfr', 'threeBet', 'cBet', 'wentToShowdown'] as const;

/** The statistics that these parameters give, measured again as they change. */
export function ProfilePreview({ parameters }: { parameters: StrategyParameters }) {
  const { strings, percent, decimal } = useDisplay();
  const words = useWords('admin', adminWords);
  const [latest, setLatest] = useState<{ of: StrategyParameters; player: SimulatedPlayer } | null>(null);
  useEffect(() => {
    const controller = new AbortController();
    void previewParameters(parameters, controller.signal).then(
      (player) => player && setLatest({ of: parameters, player }),
    );
    return () => controller.abort();
  }, [parameters]);

  const { stats } = latest?.player ?? {};
  return (
    <div role="group" aria-label={words.preview} aria-busy={latest?.of !== parameters}>
      <Figures
        title={words.preview}
        rows={[
          ...SHARES.map((name): [string, string] => [strings.hud[name], stats ? percent(stats[name]) : '–']),
          [strings.hud.aggressionFactor, stats ? decimal(stats.aggressionFactor) : '–'],
        ]}
      />
    </div>
  );
}
