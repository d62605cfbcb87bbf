/** Adds one showdown's result to each player's running share of the pot. */
import { keyOf, type Ranking } from '../evaluation/lookup';
import { score, scoreLow } from '../evaluation/score';
import type { Game } from '../games/variants';

type Codes = readonly number[];

export const sumKeys = (codes: readonly number[]): number =>
  codes.reduce((key, code) => key + keyOf(code), 0);

/**
 * Splits `weight` among those with the highest value. It has no branches, because the processor cannot predict who
 * wins.
 */
export function addShares(totals: Float64Array, values: readonly number[], weight: number): void {
  let best = 0;
  for (let i = 0; i < values.length; i++) best ^= (best ^ values[i]) & ((best - values[i]) >> 31);
  let winners = 0;
  for (let i = 0; i < values.length; i++) winners += +(values[i] === best);
  const share = weight / winners;
  for (let i = 0; i < values.length; i++) totals[i] += share * +(values[i] === best);
}

/** Adds one complete deal to `totals`. */
export function addDeal(
  game: Game,
  ranking: Ranking,
  holes: readonly Codes[],
  board: Codes,
  totals: Float64Array,
): void {
  const lows = game.hiLo ? holes.map((hole) => scoreLow(game, hole, board)) : [];
  const split = lows.some(Boolean);
  addShares(
    totals,
    holes.map((hole) => score(game, ranking, hole, board)),
    split ? 0.5 : 1,
  );
  if (split) addShares(totals, lows, 0.5);
}
