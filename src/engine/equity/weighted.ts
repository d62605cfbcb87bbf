/**
 * Random deals for ranges that get in each other's way, where drawing again after every clash would take too long.
 * Each range in turn takes one of its hands that is still free. That favours the deals in which there was little to
 * choose from, so a deal counts in proportion to the number of choices at each turn, which undoes the favour exactly.
 */
import type { Rng } from '../rng';
import { countWays, createDealer, rangedPlayers, startingSize, type Ranged } from './dealing';
import { createShowdown, knownDeal, type EquityQuestion } from './question';

/** The least effective sample size to accept. A weighted average of fewer deals is biased. */
const LEAST_WORTH = 1000;
/** The attempts allowed for each trial that was asked for, and in any case. */
const ATTEMPTS_PER_TRIAL = 4;
const LEAST_ATTEMPTS = 400_000;
/** The attempts allowed for reaching the least worth, where nearly all of them leave some range with no hand. */
const MOST_ATTEMPTS = 10_000_000;

function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A range by its hands' higher cards. Each has the set of its lower cards in two words: codes under 32, and the rest. */
function byHigherCard({ start, range }: Ranged) {
  const highs = Int32Array.from(new Set(range.map(([high]) => high)));
  const lows = new Int32Array(highs.length * 2);
  for (const [high, low] of range) lows[highs.indexOf(high) * 2 + (low >> 5)] |= 1 << low;
  return { start, highs, lows };
}

/** Gives a function that deals every range, and gives the deal's weight: 0 if some range was left with no hand. */
function createRangeDealer(ranged: readonly Ranged[], cards: Int32Array, marks: Int32Array, rng: Rng) {
  // The narrowest go first, before the others can take their cards.
  const players = [...ranged].sort((a, b) => a.range.length - b.range.length).map(byHigherCard);
  const free = new Int32Array(2);
  const upTo = new Int32Array(52);

  return (attempt: number): number => {
    free[0] = free[1] = -1;
    let weight = 1;
    for (const { start, highs, lows } of players) {
      let choices = 0;
      for (let i = 0; i < highs.length; i++) {
        if (marks[highs[i]] !== attempt)
          choices += countBits(lows[i * 2] & free[0]) + countBits(lows[i * 2 + 1] & free[1]);
        upTo[i] = choices;
      }
      if (choices === 0) return 0;
      weight *= choices;

      const chosen = Math.floor(rng() * choices);
      let at = 0;
      while (upTo[at] <= chosen) at++;
      let word = 0;
      let bits = lows[at * 2] & free[0];
      for (let skip = upTo[at] - 1 - chosen; bits === 0 || skip-- > 0;) {
        if (bits === 0) bits = lows[at * 2 + ++word] & free[1];
        else bits &= bits - 1;
      }
      const high = (cards[start] = highs[at]);
      const low = (cards[start + 1] = word * 32 + 31 - Math.clz32(bits & -bits));
      marks[high] = marks[low] = attempt;
      free[high >> 5] &= ~(1 << high);
      free[low >> 5] &= ~(1 << low);
    }
    return weight;
  };
}

/**
 * Adds weighted deals to `totals` until they are worth `trials` even ones, or the attempts run out. Gives false if
 * too few could be dealt for a true figure.
 */
export function addWeightedDeals(
  question: EquityQuestion,
  trials: number,
  rng: Rng,
  totals: Float64Array,
): boolean {
  const cards = knownDeal(question);
  const ranged = rangedPlayers(question);
  const size = startingSize(question);
  const shares = new Float64Array(totals.length);
  const showdown = createShowdown(question, shares);
  const dealRest = createDealer(question, rng);
  const marks = new Int32Array(52);
  const dealRanges = createRangeDealer(ranged, cards, marks, rng);
  const wanted = Math.max(trials, LEAST_WORTH);
  const attempts = Math.max(trials * ATTEMPTS_PER_TRIAL, LEAST_ATTEMPTS);
  let sum = 0;
  let squares = 0;
  let worth = 0;

  for (let attempt = 1; worth < wanted; attempt++) {
    if (attempt > attempts && worth >= LEAST_WORTH) break;
    if (attempt > LEAST_ATTEMPTS && worth / attempt < LEAST_WORTH / MOST_ATTEMPTS) break;
    let weight = dealRanges(attempt);
    if (weight === 0) continue;
    dealRest(cards, marks, attempt);
    if (size > 2) for (const player of ranged) weight /= countWays(player, cards, size);
    showdown(cards);
    for (let i = 0; i < shares.length; i++) {
      totals[i] += shares[i] * weight;
      shares[i] = 0;
    }
    sum += weight;
    squares += weight * weight;
    // The effective sample size: how many deals of equal weight would be as precise.
    worth = (sum * sum) / squares;
  }
  return worth >= LEAST_WORTH;
}
