import { codesOf, knownCards } from '../cards/card';
import { remainingCodes } from '../cards/deck';
import { addAllBoards } from '../equity/patterns';
import { quickShares } from '../equity/quick';
import { rankingOf } from '../evaluation/score';
import type { Hand } from '../hand/types';
import { GAMES, isUpCard } from '../variants';

/** Few enough not to hold up a frame, and within about two points. */
const TRIALS = 600;

/**
 * By seat, each live hand's equity while an all-in runs out; otherwise `null`. It counts only cards that everyone
 * has seen. Two-card games are exact.
 */
export function runoutEquities({ setup, players, board: cards, phase }: Hand): (number | null)[] | null {
  if (phase !== 'deal' || !players.every(({ folded, shown }) => folded || shown)) return null;
  const game = GAMES[setup.rules.variant];
  const live = players.filter(({ folded }) => !folded);
  const holes = live.map((player) => codesOf(knownCards(player.cards)));
  const board = codesOf(cards);
  const seen = players.flatMap((player) =>
    knownCards(player.cards).filter((_, at) => player.shown || isUpCard(game, at)),
  );
  const stub = remainingCodes(game.lowestCard, [...board, ...codesOf(seen)]);
  const ranking = rankingOf(game, setup.rules.tripsBeatStraight);
  const exact = game.holeCards === 2;
  const totals = exact
    ? new Float64Array(live.length)
    : quickShares(game, ranking, holes, board, stub, TRIALS);
  if (exact) addAllBoards(ranking, holes, board, stub, totals);
  const sum = totals.reduce((all, total) => all + total);
  return players.map((player) => (player.folded ? null : Math.max(0, totals[live.indexOf(player)]) / sum));
}
