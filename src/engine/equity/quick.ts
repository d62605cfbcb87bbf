/** Equity for the bots and the table, whose cards need no checks and who have no `rng` to give. */
import { draw, rngFromCards } from '../cards/deck';
import type { Ranking } from '../evaluation/lookup';
import type { Game } from '../games/variants';
import type { Rng } from '../rng';
import { openPlaces, type Dealer } from './dealing';
import { addEvenDeals } from './even';
import { createQuestion, type EquityQuestion } from './question';

type Codes = readonly number[];

/**
 * Deals from a fresh deck each time, the players before the board. `createDealer` is as fair, but draws in another
 * order, and what the bots decide in a seeded game depends on this one.
 */
function createFreshDeckDealer(question: EquityQuestion, rng: Rng): Dealer {
  const open = openPlaces(question);
  const onBoard = open.filter((place) => place < question.boardSize);
  const places = [...open.slice(onBoard.length), ...onBoard];
  return (cards) => {
    const deck = question.stub.slice();
    for (const place of places) cards[place] = draw(deck, rng);
  };
}

/** Each hand's share of the pot over a few random deals from `stub`. The same cards always get the same figures. */
export function quickShares(
  game: Game,
  ranking: Ranking,
  holes: readonly Codes[],
  board: Codes,
  stub: Codes,
  trials: number,
) {
  const holdings = holes.map((known) => ({ known, range: null }));
  const question = createQuestion({ game, ranking, holdings, board, stub });
  const rng = rngFromCards(stub);
  const totals = new Float64Array(holes.length);
  addEvenDeals(question, trials, rng, totals, createFreshDeckDealer(question, rng));
  return totals.map((total) => total / trials);
}
