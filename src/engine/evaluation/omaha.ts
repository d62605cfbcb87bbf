import { FLUSH_BITS, KEYS, suitCount, suitedValue, unsuitedValue, type Ranking } from './lookup';

/** Three board cards of a suit set its flush bit in a tally that starts here. */
const TWO_OF_EACH_SUIT = 0x5555;

/** Where the latest `omahaValue` found its best hand: a bit for each hole card, then for each board card. */
let bestPick = 0;

/**
 * The best value from exactly two hole cards and three of the board. The board must have three cards or more.
 */
export function omahaValue(ranking: Ranking, hole: ArrayLike<number>, board: ArrayLike<number>): number {
  let best = 0;
  let pick = 0;
  for (let x = 2; x < board.length; x++) {
    for (let y = 1; y < x; y++) {
      for (let z = 0; z < y; z++) {
        const p = board[x];
        const q = board[y];
        const r = board[z];
        const boardKey = KEYS[p] + KEYS[q] + KEYS[r];
        const oneSuit = (TWO_OF_EACH_SUIT + suitCount(p) + suitCount(q) + suitCount(r)) & FLUSH_BITS;
        const suit = oneSuit && !ranking.low ? p & 3 : -1;
        for (let i = 1; i < hole.length; i++) {
          const a = hole[i];
          const key = boardKey + KEYS[a];
          for (let j = 0; j < i; j++) {
            const b = hole[j];
            const value =
              (a & 3) === suit && (b & 3) === suit
                ? suitedValue(ranking, bit(a) | bit(b) | bit(p) | bit(q) | bit(r))
                : unsuitedValue(ranking, (key + KEYS[b]) | 0);
            if (value > best) {
              best = value;
              pick = (1 << i) | (1 << j) | (((1 << x) | (1 << y) | (1 << z)) << 8);
            }
          }
        }
      }
    }
  }
  bestPick = pick;
  return best;
}

const bit = (code: number): number => 1 << (code >> 2);

/** The best two-and-three hand, with the five cards that make it. */
export function omahaBest(ranking: Ranking, hole: readonly number[], board: readonly number[]) {
  const value = omahaValue(ranking, hole, board);
  const codes: number[] = [];
  for (let i = 0; i < hole.length; i++) if ((bestPick >> i) & 1) codes.push(hole[i]);
  for (let i = 0; i < board.length; i++) if ((bestPick >> (i + 8)) & 1) codes.push(board[i]);
  return { value, codes };
}
