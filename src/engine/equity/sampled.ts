/** Chooses how to sample a question: boards alone, even deals, or weighted ones where the ranges clash too often. */
import { keyFromRng, stream, type Rng } from '../rng';
import { addRandomBoards } from './boards';
import { createDealer } from './dealing';
import { addEvenDeals } from './even';
import type { EquityQuestion } from './question';
import { addWeightedDeals } from './weighted';

/** Adds random deals to `totals`, and gives false if the ranges could not be dealt. */
export function addRandomDeals(
  question: EquityQuestion,
  trials: number,
  source: Rng,
  totals: Float64Array,
): boolean {
  const rng = stream(keyFromRng(source), 0);
  if (question.holeSize === 2 && question.holdings.every(({ known }) => known.length === 2)) {
    addRandomBoards(question, trials, keyFromRng(rng), totals);
    return true;
  }
  return (
    addEvenDeals(question, trials, rng, totals, createDealer(question, rng)) ||
    addWeightedDeals(question, trials, rng, totals.fill(0))
  );
}
