/** Tidies the ranges that the coach solves and shows. */
import { sumOf } from '../bots/baseline/vectors';
import { DECK } from '../cards/card';
import type { Weights } from '../ranges/holdings';
import type { Range } from '../ranges/range';
import { combosOf } from '../ranges/read';

/** No move rules a hand out, so a range has traces of every hand. This much of its weight is dropped, the lightest first. */
const TRACES = 0.02;

/** A range without its traces, scaled so that the likeliest hand has a weight of 1, and rounded. */
export function likelyHands(range: Weights): Weights {
  const sorted = range.slice().sort();
  let left = TRACES * sumOf(range);
  const least = sorted.find((weight) => (left -= weight) < 0)!;
  const most = sorted.at(-1)!;
  return range.map((weight) => (weight < least ? 0 : Number((weight / most).toPrecision(3))));
}

export const rangeOf = (weights: Weights): Range => ({
  combos: combosOf(weights).map(({ high, low, weight }) => ({ cards: [DECK[high], DECK[low]], weight })),
});
