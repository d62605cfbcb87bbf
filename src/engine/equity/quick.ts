import { draw } from '../cards/deck';
import type { Ranking } from '../evaluation/lookup';
import { stream } from '../rng';
import type { Game } from '../games/variants';
import { addDeal } from './shares';

type Codes = readonly number[];

/**
 * Each hand's share over a few random deals from `stub`. Bots and tables use this and not `calculateEquity`, which
 * keeps ranges and checks out of their bundle. It is seeded by the cards, so a spot always gets the same figure.
 */
export function quickShares(
  game: Game,
  ranking: Ranking,
  holes: readonly Codes[],
  board: Codes,
  stub: Codes,
  trials: number,
) {
  const rng = stream(
    [1, 2, 3, 4],
    stub.reduce((hash, code) => (hash * 53 + code) | 0, 0),
  );
  const toDeal = holes.reduce((count, hole) => count + game.holeCards - hole.length, 0);
  const common = game.stud && (board.length > 0 || toDeal > stub.length) ? 1 : 0;
  const totals = new Float64Array(holes.length);
  for (let trial = 0; trial < trials; trial++) {
    const deck = stub.slice();
    const complete = (codes: Codes, size: number) => {
      const all = codes.slice();
      while (all.length < size) all.push(draw(deck, rng));
      return all;
    };
    addDeal(
      game,
      ranking,
      holes.map((hole) => complete(hole, game.holeCards - common)),
      complete(board, game.boardCards + common),
      totals,
    );
  }
  return totals.map((total) => total / trials);
}
