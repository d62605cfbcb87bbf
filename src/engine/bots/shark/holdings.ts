/** The 1,326 two-card holdings, and the 169 kinds of starting hand that they fall into. */
import { RANKS } from '../../cards/card';

export const HOLDINGS = 1326;
export const KINDS = 169;

/** A pair lies on the diagonal of a 13 by 13 grid, a suited hand on one side and an unsuited one on the other. */
export function kindOf(a: number, b: number): number {
  const [high, low] = [Math.max(a, b) >> 2, Math.min(a, b) >> 2];
  return (a & 3) === (b & 3) ? high * 13 + low : low * 13 + high;
}

/** The kind that is written as `AKs`, `T9o` or `77`. */
export const kindNamed = ([high, low, suited]: string): number =>
  kindOf(RANKS.indexOf(high) * 4, RANKS.indexOf(low) * 4 + (suited === 's' ? 0 : 1));

function build() {
  const [first, second, kinds] = [
    new Uint8Array(HOLDINGS),
    new Uint8Array(HOLDINGS),
    new Uint8Array(HOLDINGS),
  ];
  for (let a = 1, at = 0; a < 52; a++) {
    for (let b = 0; b < a; b++, at++) [first[at], second[at], kinds[at]] = [a, b, kindOf(a, b)];
  }
  return { first, second, kinds };
}

let made: ReturnType<typeof build> | undefined;

/** By holding: its higher card, its lower card and its kind. */
export const holdings = () => (made ??= build());

export const holdingOf = (a: number, b: number): number =>
  a > b ? (a * (a - 1)) / 2 + b : (b * (b - 1)) / 2 + a;

/** A weight for each holding. */
export type Range = Float64Array;

/** Takes out of a range, in place, every holding that has one of these cards. */
export function without(range: Range, cards: readonly number[]): Range {
  for (const card of cards)
    for (let other = 0; other < 52; other++) if (other !== card) range[holdingOf(card, other)] = 0;
  return range;
}

/** How strong each holding is, from 0 to 1, and the holdings from weakest to strongest. */
export interface StrengthOrder {
  strength: Float64Array;
  order: Uint16Array;
}

/**
 * The holdings in the order of some whole-number scores. A typed sort of packed keys is many times faster than a
 * comparison.
 */
export function orderBy(score: (holding: number) => number): Uint16Array {
  const keys = new Float64Array(HOLDINGS);
  for (let at = 0; at < HOLDINGS; at++) keys[at] = score(at) * 2048 + at;
  keys.sort();
  const order = new Uint16Array(HOLDINGS);
  for (let at = 0; at < HOLDINGS; at++) order[at] = keys[at] % 2048;
  return order;
}

/** A strength order from a list of kinds, best first. */
export function orderOfKinds(names: string): StrengthOrder {
  const places = new Uint8Array(KINDS);
  names.split(' ').forEach((name, place) => (places[kindNamed(name)] = KINDS - place));
  const { kinds } = holdings();
  const order = orderBy((holding) => places[kinds[holding]]);
  const byKind = new Float64Array(KINDS);
  // A kind is as strong as its weakest holding, so "the top 20%" takes in no more than that.
  for (let at = HOLDINGS - 1; at >= 0; at--) byKind[kinds[order[at]]] = at / HOLDINGS;
  return { order, strength: Float64Array.from(kinds, (kind) => byKind[kind]) };
}
