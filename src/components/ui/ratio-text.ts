import type { PlayerStats, Ratio } from '../../engine/observation/stats';
import type { Display } from '../i18n/display';
import { NO_FIGURE } from './figures';

/** Every hand is a chance for these. */
const PER_HAND: readonly Ratio[] = ['vpip', 'pfr', 'limp'];

/** A statistic and its count, such as `25%` and `(3/12)`. It is a dash where there has been no chance. */
export function ratioText(
  stats: PlayerStats,
  name: Ratio,
  { percent, decimal }: Display,
): [value: string, count?: string] {
  const value = stats[name];
  const text = name === 'aggressionFactor' ? decimal(value) : percent(value);
  const [count, outOf] = stats.tallies?.[name] ?? [0, 0];
  // A host's own statistics may have no counts, or those of the figures that they were copied from.
  if (count + outOf > 0 && value === count / (outOf || 1))
    return [outOf > 0 ? text : NO_FIGURE, `(${decimal(count)}/${decimal(outOf)})`];
  return [value > 0 || (stats.hands > 0 && PER_HAND.includes(name)) ? text : NO_FIGURE];
}
