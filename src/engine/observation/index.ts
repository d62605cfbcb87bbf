import { classify, type Classification } from './classify';
import type { Counts } from './counts';
import { statsOf, type PlayerStats } from './stats';

/** A player's counts, and what follows from them. It is worked out once a hand, and not for every view. */
export interface Observed {
  readonly counts: Readonly<Counts>;
  readonly stats: PlayerStats;
  readonly classification: Classification;
}

export const observe = (counts: Readonly<Counts>): Observed => ({
  counts,
  stats: statsOf(counts),
  classification: classify(counts),
});
