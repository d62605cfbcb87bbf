/** Every holding on one board: how strong it looks to its owner, and how it fares against ours by the river. */
import { holdingOf, HOLDINGS, holdings } from '../../ranges/holdings';
import { createCache } from '../baseline/cache';
import { runoutCards, scoreAll } from '../baseline/runouts';
import { orderBy, type StrengthOrder } from './strength-order';

type Codes = readonly number[];

function memoized<T>(work: (cards: Codes) => T): (cards: Codes) => T {
  const cached = createCache<T>(12);
  return (cards) => cached(cards.join(), () => work(cards));
}

/** The ranks that would complete a straight, as a mask with the ace at both ends. */
export function straightCards(ranks: number): number {
  const held = (ranks << 1) | (ranks >> 12);
  let needed = 0;
  for (let low = 0; low < 10; low++) {
    const missing = (31 << low) & ~held;
    if ((missing & (missing - 1)) === 0) needed |= missing;
  }
  return needed;
}

/** Roughly how many cards would make a holding strong, with a little for overcards and back-door flushes. */
function outsOn(board: Codes): (a: number, b: number) => number {
  const ranks = board.reduce((mask, card) => mask | (1 << (card >> 2)), 0);
  const top = Math.max(...board) >> 2;
  const suits = [0, 1, 2, 3].map((suit) => board.filter((card) => (card & 3) === suit).length);
  const common = straightCards(ranks);
  const straights = Uint8Array.from({ length: 169 }, (_, pair) => {
    const needed = straightCards(ranks | (1 << (pair % 13)) | (1 << Math.floor(pair / 13))) & ~common;
    return needed === 0 ? 0 : needed & (needed - 1) ? 8 : 4;
  });
  return (a, b) => {
    const suited = (a & 3) === (b & 3);
    const longest = Math.max(suits[a & 3], suits[b & 3]) + (suited ? 2 : 1);
    const flush =
      longest === 4
        ? suited
          ? 9
          : a >> 2 >= 9
            ? 7
            : 4
        : longest === 3 && suited && board.length === 3
          ? 1.5
          : 0;
    return (
      flush +
      straights[(a >> 2) * 13 + (b >> 2)] * (flush > 2 ? 0.75 : 1) +
      (+(a >> 2 > top) + +(b >> 2 > top)) * 0.75
    );
  };
}

/** A holding's strength is the share of others that it beats now, and a part of the rest for what it may yet make. */
export const strengthOrderOn = /* @__PURE__ */ memoized((board): StrengthOrder => {
  const { first, second } = holdings();
  const values = scoreAll(board, new Int32Array(HOLDINGS));
  const byValue = orderBy((holding) => values[holding]);
  const blocked = HOLDINGS - ((52 - board.length) * (51 - board.length)) / 2;
  const strength = new Float64Array(HOLDINGS);
  const outs = board.length < 5 ? outsOn(board) : null;
  const perOut = board.length === 3 ? 0.058 : 0.04;
  for (let from = blocked, to = from; from < HOLDINGS; from = to) {
    while (to < HOLDINGS && values[byValue[to]] === values[byValue[from]]) to++;
    const ahead = ((from + to) / 2 - blocked) / (HOLDINGS - blocked);
    for (let at = from; at < to; at++) {
      const holding = byValue[at];
      const draw = outs ? outs(first[holding], second[holding]) * perOut : 0;
      // A draw is worth as much with no pair as with a small one.
      strength[holding] = Math.max(
        ahead + (1 - ahead) * draw * 0.6,
        Math.min(0.86, ahead * 0.25 + draw * 1.25),
      );
    }
  }
  return { strength, order: outs ? orderBy((holding) => Math.round(strength[holding] * 1e6)) : byValue };
});

/** How our hand does against each holding on each way that the board may end. */
export interface Runouts {
  count: number;
  /** `count` rows of 1,326: 2 for a win, 1 for a tie, 0 for a loss or a holding that the runout blocks. */
  results: Uint8Array;
  /** The cards that each row adds to the board. */
  cards: Codes[];
}

/** `known` is our two cards and then the board. */
export const runoutsOf = /* @__PURE__ */ memoized((known): Runouts => {
  const [a, b, ...board] = known;
  const cards = runoutCards(board, [a, b]);
  const results = new Uint8Array(cards.length * HOLDINGS);
  const values = new Int32Array(HOLDINGS);
  cards.forEach((more, row) => {
    const ours = scoreAll([...board, ...more], values)[holdingOf(a, b)];
    for (let at = 0, to = row * HOLDINGS; at < HOLDINGS; at++, to++)
      results[to] = values[at] === 0 ? 0 : +(ours >= values[at]) + +(ours > values[at]);
  });
  return { count: cards.length, results, cards };
});

/** Holdings this much less likely than the likeliest are left out, which halves the work. */
const NEGLIGIBLE = 0.002;

/** On each runout, our chance of beating a range; a tie counts half. */
export function winsAgainst({ count, results, cards }: Runouts, range: Float64Array): Float64Array {
  const { first, second } = holdings();
  const held = new Uint16Array(HOLDINGS);
  const withCard = new Float64Array(52);
  let [size, total, most] = [0, 0, 0];
  for (let at = 0; at < HOLDINGS; at++) if (range[at] > most) most = range[at];
  for (let at = 0; at < HOLDINGS; at++) {
    if (range[at] <= most * NEGLIGIBLE) continue;
    held[size++] = at;
    total += range[at];
    withCard[first[at]] += range[at];
    withCard[second[at]] += range[at];
  }
  const wins = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    let won = 0;
    for (let i = 0, from = row * HOLDINGS; i < size; i++) won += range[held[i]] * results[from + held[i]];
    const [x, y] = cards[row];
    const both = y === undefined ? 0 : range[holdingOf(x, y)];
    const open = total - (withCard[x] ?? 0) - (withCard[y] ?? 0) + (both > most * NEGLIGIBLE ? both : 0);
    wins[row] = open > total * 1e-9 ? Math.min(1, won / 2 / open) : 0.5;
  }
  return wins;
}
