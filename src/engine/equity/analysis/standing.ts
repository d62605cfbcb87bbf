/** How a hand stands against what an opponent could hold. */
import { countSuit } from '../../cards/card';
import { remainingCodes } from '../../cards/deck';
import { keyOf, unsuitedValue, type Ranking } from '../../evaluation/lookup';
import { score } from '../../evaluation/score';
import type { Game } from '../../games/variants';
import { quickShares } from '../quick';
import { sumKeys } from '../shares';

type Codes = readonly number[];

/**
 * Sets a value against every two cards that an opponent could play with this board. Cards that differ only in
 * a suit that makes no flush are tried once and weighted, so about 90 hands are scored in place of 1,081.
 */
export function againstTwoCards(game: Game, ranking: Ranking, value: number, hole: Codes, board: Codes) {
  const suits = [0, 1, 2, 3].map((suit) => countSuit(board, suit));
  const flush = suits.findIndex((count) => count >= 3);
  const plain = (flush + 1) & 3;

  const codes: number[] = [];
  const copies: number[] = [];
  for (let first = game.lowestCard; first < 52; first += 4) {
    let unsuited = 0;
    for (let code = first; code < first + 4; code++) {
      if (hole.includes(code) || board.includes(code)) continue;
      if ((code & 3) !== flush) unsuited++;
      else copies[codes.push(code) - 1] = 1;
    }
    if (unsuited > 0) copies[codes.push(first + plain) - 1] = unsuited;
  }

  let better = 0;
  let equal = 0;
  let total = 0;
  const two = [0, 0];
  const boardKey = sumKeys(board);
  // How many cards of the flush's suit it takes before suits matter.
  const needed = game.twoFromHole ? 0 : flush < 0 ? 3 : 5 - suits[flush];
  for (let i = 0; i < codes.length; i++) {
    two[0] = codes[i];
    for (let j = 0; j <= i; j++) {
      const weight = i === j ? (copies[i] * (copies[i] - 1)) / 2 : copies[i] * copies[j];
      if (weight === 0) continue;
      two[1] = codes[j];
      const suited = +((codes[i] & 3) === flush) + +((codes[j] & 3) === flush) >= needed;
      const theirs = suited
        ? score(game, ranking, two, board)
        : unsuitedValue(ranking, (boardKey + keyOf(codes[i]) + keyOf(codes[j])) | 0);
      total += weight;
      if (theirs > value) better += weight;
      else if (theirs === value) equal += weight;
    }
  }
  return { ahead: 1 - (better + equal / 2) / total, nuts: better === 0 };
}

const TRIALS = 120;

/** Equity against one opponent, of whose cards `known` are face up. `dead` is every card seen but one's own. */
export function sampledEquity(
  game: Game,
  ranking: Ranking,
  hole: Codes,
  board: Codes,
  known: Codes,
  dead: Codes,
) {
  const stub = remainingCodes(game.lowestCard, hole.concat(board, dead));
  return quickShares(game, ranking, [hole, known], board, stub, TRIALS)[0];
}
