/**
 * A hand's value is one integer: its category's place in the ranking, then its five ranks in the order
 * that they count, four bits each. Values compare as hands do, and a hand's name can be read back from one.
 * This file scores the slow, plain way; `lookup.ts` remembers the answers.
 */

/** The kinds of five-card hand. A royal flush is the best straight flush. */
export type HandCategory =
  | 'high-card'
  | 'pair'
  | 'two-pair'
  | 'three-of-a-kind'
  | 'straight'
  | 'flush'
  | 'full-house'
  | 'four-of-a-kind'
  | 'straight-flush';

/** An order of hands. */
export interface Order {
  /** From worst to best high hand. */
  readonly categories: readonly HandCategory[];
  /** The deck's lowest rank, under which an ace starts a straight. */
  readonly lowestRank: number;
  /** Ace-to-five low: the worst hand wins, aces are low, and straights and flushes do not count. */
  readonly low: boolean;
}

export const CATEGORIES: readonly HandCategory[] = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
];

/** Low values count down from here, so that higher wins in every ranking. */
const LOW_CEILING = 9 << 20;

/** The worst value that still makes an eight-or-better low: 8-7-6-5-4. */
export const WORST_EIGHT_LOW = LOW_CEILING - 0x87654;

function pack(order: Order, category: HandCategory, ranks: readonly number[]): number {
  let value = order.categories.indexOf(category);
  for (let i = 0; i < 5; i++) value = (value << 4) | (ranks[i] ?? 0);
  return value;
}

export function categoryOf(order: Order, value: number): HandCategory {
  return order.categories[(order.low ? LOW_CEILING - value : value) >> 20];
}

/** A value's five ranks, four bits each, the most telling highest. */
export const packedRanks = (order: Order, value: number): number =>
  (order.low ? LOW_CEILING - value : value) & 0xfffff;

/** The ranks in a value, most telling first. An ace is 14, or 1 in a low. */
export function ranksOf(order: Order, value: number): number[] {
  const packed = packedRanks(order, value);
  const ranks: number[] = [];
  for (let shift = 16; shift >= 0 && (packed >> shift) & 15; shift -= 4) ranks.push((packed >> shift) & 15);
  return ranks;
}

function straightRanks(order: Order, counts: readonly number[]): number[] | null {
  for (let top = 14; top >= order.lowestRank + 3; top--) {
    const run = [0, 1, 2, 3, 4].map((step) => (top - step < order.lowestRank ? 14 : top - step));
    if (run.every((rank) => counts[rank] > 0)) return run;
  }
  return null;
}

function ranksHeld(counts: readonly number[]): number[] {
  const ranks: number[] = [];
  for (let rank = 14; rank > 0; rank--) if (counts[rank] > 0) ranks.push(rank);
  return ranks;
}

/** The best hand made of pairs, sets and kickers. */
function scoreGroups(order: Order, counts: readonly number[]): number {
  const held = ranksHeld(counts);
  const most = Math.max(...held.map((rank) => counts[rank]));
  const lead = held.find((rank) => counts[rank] === most) ?? 0;
  const second = most < 4 ? held.find((rank) => rank !== lead && counts[rank] > 1) : undefined;
  const ranks = Array<number>(most).fill(lead);
  if (second) ranks.push(second, second);
  ranks.push(...held.filter((rank) => rank !== lead && rank !== second));

  const alone: HandCategory[] = ['high-card', 'pair', 'three-of-a-kind', 'four-of-a-kind'];
  return pack(order, second ? (most === 3 ? 'full-house' : 'two-pair') : alone[most - 1], ranks);
}

function scoreLow(order: Order, counts: readonly number[]): number {
  const chosen = Array<number>(15).fill(0);
  let wanted = 5;
  for (let copy = 1; copy <= 4; copy++) {
    for (let rank = 1; rank <= 13 && wanted > 0; rank++) {
      if (counts[rank === 1 ? 14 : rank] < copy) continue;
      chosen[rank]++;
      wanted--;
    }
  }
  return LOW_CEILING - scoreGroups(order, chosen);
}

/** Scores one to seven cards that hold no flush. `counts[rank]` is how many there are of ranks 2 to 14. */
export function scoreUnsuited(order: Order, counts: readonly number[]): number {
  if (order.low) return scoreLow(order, counts);
  const run = straightRanks(order, counts);
  return Math.max(scoreGroups(order, counts), run ? pack(order, 'straight', run) : 0);
}

/** Scores five to seven cards of one suit. */
export function scoreSuited(order: Order, counts: readonly number[]): number {
  const run = straightRanks(order, counts);
  return run ? pack(order, 'straight-flush', run) : pack(order, 'flush', ranksHeld(counts));
}
