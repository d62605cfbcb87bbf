/** How a hand stands against what an opponent could hold. */
import { draw, remainingCodes } from '../../cards/deck';
import type { Ranking } from '../../evaluation/lookup';
import { score, scoreLow } from '../../evaluation/score';
import { stream } from '../../rng';
import type { Game } from '../../variants';

type Codes = readonly number[];

/**
 * Sets a value against every two cards that an opponent could play with this board. Cards that differ only in
 * a suit that makes no flush are tried once and weighted, so about 90 hands are scored in place of 1,081.
 */
export function againstTwoCards(game: Game, ranking: Ranking, value: number, hole: Codes, board: Codes) {
  const suits = [0, 0, 0, 0];
  for (const code of board) suits[code & 3]++;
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
  for (let i = 0; i < codes.length; i++) {
    two[0] = codes[i];
    for (let j = 0; j <= i; j++) {
      const weight = i === j ? (copies[i] * (copies[i] - 1)) / 2 : copies[i] * copies[j];
      if (weight === 0) continue;
      two[1] = codes[j];
      const theirs = score(game, ranking, two, board);
      total += weight;
      if (theirs > value) better += weight;
      else if (theirs === value) equal += weight;
    }
  }
  return { ahead: 1 - (better + equal / 2) / total, nuts: better === 0 };
}

const TRIALS = 120;

const shareOf = (mine: number, theirs: number) => (mine > theirs ? 1 : mine === theirs ? 0.5 : 0);

/**
 * Deals the hand out against one opponent, of whose cards `known` are face up. The sample is seeded by the
 * cards, so the same spot always gets the same figure.
 */
export function sampledEquity(
  game: Game,
  ranking: Ranking,
  hole: Codes,
  board: Codes,
  known: Codes,
  dead: Codes,
) {
  const seen = hole.concat(board, dead);
  const rng = stream(
    [1, 2, 3, 4],
    seen.reduce((hash, code) => (hash * 53 + code) | 0, 0),
  );
  const deck = remainingCodes(game.lowestCard, seen);
  const holeCards = game.stud ? game.holeCards - board.length : game.holeCards;
  let total = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const stub = deck.slice();
    const complete = (codes: Codes, size: number) => {
      const all = codes.slice();
      while (all.length < size) all.push(draw(stub, rng));
      return all;
    };
    const mine = complete(hole, holeCards);
    const theirs = complete(known, holeCards);
    const common = complete(board, game.boardCards);
    const high = shareOf(score(game, ranking, mine, common), score(game, ranking, theirs, common));
    const myLow = game.hiLo ? scoreLow(game, mine, common) : 0;
    const theirLow = game.hiLo ? scoreLow(game, theirs, common) : 0;
    total += myLow || theirLow ? (high + shareOf(myLow, theirLow)) / 2 : high;
  }
  return total / TRIALS;
}
