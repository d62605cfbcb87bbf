import type { LabRun } from '../../hooks/use-lab';
import { useDisplay } from '../i18n/use-display';
import { flag } from '../ui/attributes';
import { Chart, type Point } from '../ui/chart';
import { Comparison } from './comparison';
import { ResultsTable } from './results-table';
import { useLabWords } from './use-lab-words';

interface Props {
  run: LabRun;
  nameOf: (id: string) => string;
  /** The settings that have changed since the run began, in words. */
  changes?: readonly string[];
}

/** Winnings curves and each bot's statistics, as far as a simulation has got. */
export function Results({ run: { job, reports, running }, nameOf, changes = [] }: Props) {
  const { decimal } = useDisplay();
  const words = useLabWords();
  const latest = reports.at(-1);
  if (!latest) return null;

  const isOutdated = changes.length > 0;
  // A bot that is seated twice is numbered, so that a sentence can say which is meant.
  const countOf = (id: string, bots: readonly string[]) => bots.filter((other) => other === id).length;
  const names = job.bots.map((id, seat) =>
    countOf(id, job.bots) > 1 ? `${nameOf(id)} ${countOf(id, job.bots.slice(0, seat + 1))}` : nameOf(id),
  );
  const lines = job.bots.map((_, seat): Point[] => [
    [0, 0],
    ...reports.map(({ hands, players }): Point => {
      const { bb100, ci95 } = players[seat];
      return [hands, (bb100 * hands) / 100, Number.isFinite(ci95) ? (ci95 * hands) / 100 : 0];
    }),
  ]);

  return (
    <div className="fk-panel fk-lab-results" data-outdated={flag(isOutdated)}>
      {/* The list is outside the live region, which would otherwise speak at each step of a slider. */}
      <div className="fk-warning" aria-live="polite">
        {isOutdated && words.outdated}
      </div>
      {isOutdated && (
        <ul>
          {changes.map((change, i) => (
            <li key={i}>{change}</li>
          ))}
        </ul>
      )}
      <div className="fk-bar">
        <strong>{words.winnings}</strong>
      </div>
      <Chart label={words.winnings} axis={['0', words.hands, decimal(latest.hands)]} lines={lines} />
      {!running && <Comparison players={latest.players} names={names} own={job.bots.indexOf('custom')} />}
      <ResultsTable players={latest.players} names={names} isFinal={!running} />
    </div>
  );
}
