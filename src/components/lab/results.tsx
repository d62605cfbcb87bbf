import type { LabRun } from '../../hooks/use-lab';
import { labWords } from '../i18n/english/lab';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { Chart, type Point } from '../ui/chart';
import { Grid } from '../ui/grid';
import { ratioText } from '../ui/ratio-text';

const RATIOS = ['vpip', 'pfr', 'threeBet', 'aggressionFactor', 'wentToShowdown'] as const;

/** Winnings curves and each bot's statistics, as far as a simulation has got. */
export function Results({ run: { job, reports }, nameOf }: { run: LabRun; nameOf: (id: string) => string }) {
  const display = useDisplay();
  const { strings, decimal } = display;
  const words = useWords('lab', labWords);
  const latest = reports.at(-1);
  if (!latest) return null;

  const lines = job.bots.map((_, seat): Point[] => [
    [0, 0],
    ...reports.map(({ hands, players }): Point => {
      const { bb100, ci95 } = players[seat];
      return [hands, (bb100 * hands) / 100, Number.isFinite(ci95) ? (ci95 * hands) / 100 : 0];
    }),
  ]);

  return (
    <div className="fk-panel">
      <div className="fk-bar">
        <strong>{words.winnings}</strong>
      </div>
      <Chart label={words.winnings} axis={['0', words.hands, decimal(latest.hands)]} lines={lines} />
      <Grid
        label={words.results}
        head={[words.bot, words.rate, ...RATIOS.map((name) => strings.hud[name])]}
        rows={latest.players.map(({ bb100, ci95, stats }, seat) => ({
          key: seat,
          cells: [
            <span key="name" className="fk-legend" data-line={seat}>
              {nameOf(job.bots[seat])}
            </span>,
            `${bb100 > 0 ? '+' : ''}${decimal(bb100)} ± ${decimal(ci95)}`,
            ...RATIOS.map((name) => ratioText(stats, name, display)[0]),
          ],
        }))}
      />
    </div>
  );
}
