/**
 * Exactly two hole cards and three from the board: sixty hands to try. But suits aside, the best that two ranks
 * can do with a board depends on ranks alone, so it is remembered, and a hand takes six lookups. The table fills
 * as it is used; full, it takes 3 MB for each ranking that an Omaha game needs.
 */
import {
  FLUSH_BITS,
  flushSuit,
  keyOf,
  slotOf,
  SLOTS,
  suitCount,
  suitedValue,
  unsuitedValue,
  type Ranking,
} from './lookup';

type Codes = readonly number[];

/** The ways to hold two ranks, and three to five. */
const PAIRS = 91;
const BOARDS = 455 + 1820 + 6175;

/** Three cards of a suit set its flush bit in a tally that starts here. */
const TWO_OF_EACH_SUIT = 0x5555;

/** A value times 32 still fits in an integer, and leaves five bits to say which hole cards make it. */
const HOLE_BITS = 5;

interface Table {
  /** By a board's slot, the number of its row, from 1. */
  readonly rows: Uint16Array;
  readonly values: Int32Array;
  used: number;
}

let highTable: Table | undefined;
let lowTable: Table | undefined;

const createTable = (): Table => ({
  rows: new Uint16Array(SLOTS),
  values: new Int32Array((BOARDS + 1) * PAIRS),
  used: 0,
});

/** The best of a figure over every three cards of a board. */
function bestOfThrees(board: Codes, rate: (p: number, q: number, r: number) => number): number {
  let best = 0;
  for (let x = 2; x < board.length; x++) {
    for (let y = 1; y < x; y++) {
      for (let z = 0; z < y; z++) best = Math.max(best, rate(board[x], board[y], board[z]));
    }
  }
  return best;
}

function bestUnsuited(ranking: Ranking, a: number, b: number, board: Codes): number {
  return bestOfThrees(board, (p, q, r) =>
    unsuitedValue(ranking, keyOf(a) + keyOf(b) + keyOf(p) + keyOf(q) + keyOf(r)),
  );
}

const bit = (code: number): number => 1 << (code >> 2);

function bestFlush(ranking: Ranking, a: number, b: number, board: Codes): number {
  return bestOfThrees(board, (p, q, r) =>
    ((p ^ a) | (q ^ a) | (r ^ a)) & 3 ? 0 : suitedValue(ranking, bit(a) | bit(b) | bit(p) | bit(q) | bit(r)),
  );
}

function search(ranking: Ranking, hole: Codes, board: Codes): number {
  const table = ranking.low ? (lowTable ??= createTable()) : (highTable ??= createTable());
  let key = 0;
  let tally = TWO_OF_EACH_SUIT;
  for (let i = 0; i < board.length; i++) {
    key = (key + keyOf(board[i])) | 0;
    tally += suitCount(board[i]);
  }
  const { rows, values } = table;
  const row = (rows[slotOf(key)] ||= ++table.used) * PAIRS;
  const suit = tally & FLUSH_BITS && !ranking.low ? flushSuit(tally) : -1;

  let best = 0;
  for (let i = 1; i < hole.length; i++) {
    for (let j = 0; j < i; j++) {
      const a = hole[i];
      const b = hole[j];
      // They are put in order without a branch, because the processor cannot predict which is higher.
      const swap = (a ^ b) & ((a - b) >> 31);
      const high = (a ^ swap) >> 2;
      const at = row + ((high * (high + 1)) >> 1) + ((b ^ swap) >> 2);
      let value = (values[at] ||= bestUnsuited(ranking, a, b, board));
      if ((((a & 3) ^ suit) | ((b & 3) ^ suit)) === 0)
        value = Math.max(value, bestFlush(ranking, a, b, board));
      const found = (value << HOLE_BITS) | (1 << i) | (1 << j);
      best ^= (best ^ found) & ((best - found) >> 31);
    }
  }
  return best;
}

/** The best value with a board of three cards or more. */
export const omahaValue = (ranking: Ranking, hole: Codes, board: Codes): number =>
  search(ranking, hole, board) >> HOLE_BITS;

/** The best value, and the two hole cards that make it. */
export function omahaBest(ranking: Ranking, hole: Codes, board: Codes) {
  const found = search(ranking, hole, board);
  const used = found & 31;
  return {
    value: found >> HOLE_BITS,
    own: [hole[31 - Math.clz32(used)], hole[31 - Math.clz32(used & -used)]],
  };
}
