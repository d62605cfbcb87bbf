/** Puts weighed moves in order, and grades each by what it loses. */
import type { Grade } from './types';
import type { Question, WeighedMove } from './weighing';

/** A move that is made this often is part of the mix. Less than that may be a trace that a longer solve would remove. */
export const MIXED = 0.05;

/**
 * What a loss must be, beyond its margin, to earn a grade. It is a share of the pot, or of the best move's value if that
 * is more, and is held between two amounts of big blinds.
 */
const BARS = {
  mistake: { share: 0.06, least: 0.15, most: 4 },
  blunder: { share: 0.35, least: 2, most: 12 },
};

export function gradeOf(
  { move, ev, frequency, margin }: WeighedMove,
  loss: number,
  { spot, cannotLose }: Question,
): Exclude<Grade, 'best'> {
  // No range can be wrong about this, however little of the pot is given up.
  if (move.action === 'fold' && cannotLose && loss > 0) return 'blunder';
  if (frequency >= MIXED || loss <= margin) return 'good';
  const reaches = ({ share, least, most }: typeof BARS.mistake) =>
    loss - margin > Math.min(most, Math.max(least, share * Math.max(spot.pot + spot.toCall, ev + loss)));
  if (reaches(BARS.blunder)) return 'blunder';
  return reaches(BARS.mistake) ? 'mistake' : 'inaccuracy';
}

/**
 * The best first. A move that is never made can come out a little above the mix, which is only the method's error, so
 * it is held to the mix's value. If it is further above than that, the mix is what is wrong, and the move takes it over.
 */
export function inOrder(moves: readonly WeighedMove[]): WeighedMove[] {
  const byValue = (a: WeighedMove, b: WeighedMove) => b.ev - a.ev || b.frequency - a.frequency;
  const sorted = [...moves].sort(byValue);
  const [top] = sorted;
  const mixed = sorted.find(({ frequency }) => frequency >= MIXED);
  if (!mixed) return sorted;
  if (top.ev - mixed.ev > top.margin) return sorted.map((each) => ({ ...each, frequency: +(each === top) }));
  return sorted.map((each) => ({ ...each, ev: Math.min(each.ev, mixed.ev) })).sort(byValue);
}
