/**
 * Draws a hand from each of several ranges, with no card twice. A deal's chance is in proportion to the product of its
 * hands' weights. Drawing seat by seat from what is left would not give that: it favours the first seat's blockers.
 */
import { PokerError } from '../errors';
import type { Rng } from '../rng';
import type { WeightedCombo } from './read';

type Ranges = readonly (readonly WeightedCombo[])[];

const MOST_TRIES = 50_000;
/** Bounds the time that counting takes, in hands looked at. */
const MOST_STEPS = 3_000_000;

function runningSum(weights: readonly number[]): number[] {
  let sum = 0;
  return weights.map((weight) => (sum += weight));
}

/** An index, by its share of a running sum. It is never one that adds nothing. */
function pick(upTo: readonly number[], rng: Rng): number {
  const target = rng() * upTo.at(-1)!;
  return upTo.findIndex((sum) => sum > target);
}

/** Draws all the hands afresh until none clash. That is exact, and quick unless the ranges mostly want the same cards. */
function drawByTrying(ranges: Ranges, rng: Rng): WeightedCombo[] | null {
  const sums = ranges.map((range) => runningSum(range.map(({ weight }) => weight)));
  const takenOnTry = new Int32Array(52);
  for (let attempt = 1; attempt <= MOST_TRIES; attempt++) {
    const hands: WeightedCombo[] = [];
    for (const [seat, range] of ranges.entries()) {
      const hand = range[pick(sums[seat], rng)];
      if (takenOnTry[hand.high] === attempt || takenOnTry[hand.low] === attempt) break;
      takenOnTry[hand.high] = takenOnTry[hand.low] = attempt;
      hands.push(hand);
    }
    if (hands.length === ranges.length) return hands;
  }
  return null;
}

/** Weighs each hand by all the ways in which the later seats can still be dealt. Sets of cards are bits. */
function drawByCounting(name: string, ranges: Ranges, rng: Rng): WeightedCombo[] {
  const bits = ranges.map((range) =>
    range.map(({ high, low }) => (1n << BigInt(high)) | (1n << BigInt(low))),
  );
  /** By seat, the cards that it or a later seat may want. No others matter to the count. */
  const wanted = bits.map((_, seat) =>
    bits
      .slice(seat)
      .flat()
      .reduce((all, cards) => all | cards),
  );
  const counted = ranges.map(() => new Map<bigint, number>());
  let steps = 0;

  function weightsAt(seat: number, taken: bigint): number[] {
    if ((steps += ranges[seat].length) > MOST_STEPS)
      throw new PokerError(
        'invalid-range',
        `No deal was found for the ranges ${name}: they share too many cards. Widen some.`,
      );
    return bits[seat].map((cards, index) =>
      cards & taken ? 0 : ranges[seat][index].weight * totalFrom(seat + 1, taken | cards),
    );
  }

  function totalFrom(seat: number, taken: bigint): number {
    if (seat === ranges.length) return 1;
    const key = taken & wanted[seat];
    if (!counted[seat].has(key)) counted[seat].set(key, runningSum(weightsAt(seat, key)).at(-1)!);
    return counted[seat].get(key)!;
  }

  if (totalFrom(0, 0n) === 0)
    throw new PokerError(
      'invalid-range',
      `The ranges ${name} cannot all be dealt: any deal would have a card twice.`,
    );
  let taken = 0n;
  steps = 0;
  return ranges.map((range, seat) => {
    const index = pick(runningSum(weightsAt(seat, taken)), rng);
    taken |= bits[seat][index];
    return range[index];
  });
}

/** One hand from each range, none of which may be empty. `name` is for messages. */
export const drawHands = (name: string, ranges: Ranges, rng: Rng): WeightedCombo[] =>
  drawByTrying(ranges, rng) ?? drawByCounting(name, ranges, rng);
