import { useEffect, useState } from 'react';
import type { StrategyParameters } from '../../engine/bots/policy/parameters';
import type { SimulatedPlayer } from '../../engine/bots/simulation';
import { previewParameters } from '../../stores/study/profile-preview';
import { adminWords } from '../i18n/english/admin';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { Figures, NO_FIGURE } from '../ui/figures';
import { ratioText } from '../ui/ratio-text';

const RATIOS = ['vpip', 'pfr', 'threeBet', 'cBet', 'wentToShowdown', 'aggressionFactor'] as const;

/** The statistics that these parameters give, measured again as they change. */
export function ProfilePreview({ parameters }: { parameters: StrategyParameters }) {
  const display = useDisplay();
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
        rows={RATIOS.map((name) => [
          display.strings.hud[name],
          stats ? ratioText(stats, name, display)[0] : NO_FIGURE,
        ])}
      />
    </div>
  );
}
