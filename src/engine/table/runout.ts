import { codesOf, knownCards, type MaybeCard } from '../cards/card';
import { remainingCodes } from '../cards/deck';
import { addAllBoards } from '../equity/patterns';
import { quickShares } from '../equity/quick';
import { rankingOf } from '../evaluation/score';
import type { Hand } from '../hand/types';
import { GAMES } from '../variants';
import { visibleCards } from './secrets';

/** Few enough not to hold up a frame, and within about two points. */
const TRIALS = 600;

/**
 * By seat, each live hand's share of the pot, where `seen` are the cards that are known of each seat. The rest
 * count as random. Two-card hands that are all known are exact.
 */
export function equitiesOf(
  { setup, players, board: cards }: Hand,
  seen: readonly (readonly MaybeCard[])[],
  trials = TRIALS,
): (number | null)[] {
  const game = GAMES[setup.rules.variant];
  const known = seen.map((held) => codesOf(knownCards(held)));
  const live = [...players.keys()].filter((seat) => !players[seat].folded && !players[seat].mucked);
  const holes = live.map((seat) => known[seat]);
  const board = codesOf(cards);
  const stub = remainingCodes(game.lowestCard, board.concat(...known));
  const ranking = rankingOf(game, setup.rules.tripsBeatStraight);

  const exact = game.holeCards === 2 && holes.every((hole) => hole.length === 2);
  const totals = exact
    ? new Float64Array(live.length)
    : quickShares(game, ranking, holes, board, stub, trials);
  if (exact) addAllBoards(ranking, holes, board, stub, totals);
  const sum = totals.reduce((all, total) => all + total);
  return players.map((_, seat) =>
    live.includes(seat) ? Math.max(0, totals[live.indexOf(seat)]) / sum : null,
  );
}

/** The equities while an all-in runs out, from the cards that everyone has seen; otherwise `null`. */
export function runoutEquities(hand: Hand): (number | null)[] | null {
  if (hand.phase !== 'deal' || !hand.players.every(({ folded, shown }) => folded || shown)) return null;
  return equitiesOf(
    hand,
    hand.players.map((_, seat) => visibleCards(hand, seat, false)),
  );
}
