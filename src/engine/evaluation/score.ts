import { lowRankOf, rankOf } from '../cards/card';
import type { Game } from '../variants';
import { FLUSH_BITS, flushSuit, getRanking, NO_SUITS, suitCount, valueOf, type Ranking } from './lookup';
import { omahaBest, omahaValue } from './omaha';
import { ranksOf, WORST_EIGHT_LOW } from './value';

type Codes = readonly number[];

/** The ranking that decides a game's pots, or their high halves. */
export const rankingOf = (game: Game, tripsBeatStraight = false): Ranking =>
  getRanking(game.ranking === 'short-deck' && tripsBeatStraight ? 'short-deck-trips' : game.ranking);

/** The cards that a hand may draw on, and the value of the best of them. */
function bestPool(game: Game, ranking: Ranking, hole: Codes, board: Codes) {
  if (!game.twoFromHole) return { value: valueOf(ranking, hole, board), codes: hole.concat(board) };
  if (board.length >= 3) return omahaBest(ranking, hole, board);
  let best = { value: 0, codes: [] as number[] };
  for (let i = 1; i < hole.length; i++) {
    for (let j = 0; j < i; j++) {
      const codes = [hole[i], hole[j], ...board];
      const value = valueOf(ranking, codes);
      if (value > best.value) best = { value, codes };
    }
  }
  return best;
}

/** A player's value in a game, on any street. */
export function score(game: Game, ranking: Ranking, hole: Codes, board: Codes): number {
  if (!game.twoFromHole) return valueOf(ranking, hole, board);
  return board.length >= 3 ? omahaValue(ranking, hole, board) : bestPool(game, ranking, hole, board).value;
}

function lowRanksHeld(codes: Codes): number {
  let seen = 0;
  let count = 0;
  for (const code of codes) {
    const rank = lowRankOf(code);
    if (rank <= 8 && !((seen >> rank) & 1)) count++;
    seen |= 1 << rank;
  }
  return count;
}

/** A player's eight-or-better low, or 0 for none. */
export function scoreLow(game: Game, hole: Codes, board: Codes): number {
  if (game.twoFromHole ? lowRanksHeld(board) < 3 : hole.length + board.length < 5) return 0;
  const value = score(game, getRanking('low'), hole, board);
  return value >= WORST_EIGHT_LOW ? value : 0;
}

/**
 * A player's best hand with its cards, most telling first. Of two equal cards it takes the higher suit, which
 * is the one that wins an odd chip in stud.
 */
export function bestHand(game: Game, ranking: Ranking, hole: Codes, board: Codes) {
  const { value, codes: pool } = bestPool(game, ranking, hole, board);
  let tally = NO_SUITS;
  for (const code of pool) tally += suitCount(code);
  const suit = !ranking.low && tally & FLUSH_BITS ? flushSuit(tally) : -1;

  const ranks = ranksOf(ranking, value);
  const codes: number[] = [];
  for (const rank of ranks) {
    let at = -1;
    for (let i = 0; i < pool.length; i++) {
      const code = pool[i];
      if (code < 0 || (ranking.low ? lowRankOf(code) : rankOf(code)) !== rank) continue;
      if (suit < 0 ? at < 0 || code > pool[at] : (code & 3) === suit) at = i;
    }
    codes.push(pool[at]);
    pool[at] = -1;
  }
  return { value, ranks, codes };
}
