import { parseCards } from '../cards/parse';
import { checkChips, checkInteger, checkObject, checkOneOf, refuse } from '../checks';
import { evaluateHand } from '../evaluation/evaluate';
import type { LegalMoves } from '../hand/types';
import { createRng, type Rng } from '../rng';
import { checkVariant, GAMES, type Variant } from '../variants';
import { startingCards } from './analysis/starting-hands';
import type { GameContext, TableContext } from './strategy';

/** The no-limit menu that a bare context implies. */
function impliedMoves({ amountToCall, stack, bigBlind, position }: GameContext): LegalMoves {
  const min = Math.min(stack, amountToCall + Math.max(amountToCall, bigBlind));
  return {
    seat: position,
    call: Math.min(amountToCall, stack),
    raise: stack > amountToCall ? { min, max: stack } : null,
  };
}

/** Fills in what a table would have added. A context from a table comes back as it is. */
export function completeContext<M>(context: GameContext<M>, variant?: Variant, rng?: Rng): TableContext<M> {
  if (context.variant && context.legal && context.rng) return context as TableContext<M>;
  return {
    ...context,
    variant: context.variant ?? variant ?? 'holdem',
    legal: context.legal ?? impliedMoves(context),
    rng: context.rng ?? rng ?? createRng(0),
  };
}

const STREETS = ['preflop', 'flop', 'turn', 'river', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

/** Checks a context that a host made, and gives it back with its cards in standard form. */
export function checkContext<M>(context: GameContext<M>, assumed?: Variant): GameContext<M> {
  checkObject('context', context);
  const variant = checkVariant(context.variant ?? assumed);
  const holeCards = parseCards(context.holeCards);
  const communityCards = parseCards(context.communityCards);
  const game = GAMES[variant];
  if (holeCards.length < startingCards(game) || holeCards.length > game.holeCards) {
    refuse('holeCards', `a hand of ${variant}; name another game in "variant"`, holeCards, 'invalid-card');
  }
  evaluateHand({ hole: holeCards, board: communityCards, variant });
  for (const name of ['potSize', 'amountToCall', 'stack'] as const) checkChips(name, context[name]);
  checkChips('bigBlind', context.bigBlind, 1);
  checkInteger('totalPlayers', context.totalPlayers, 2, 10);
  checkInteger('activePlayers', context.activePlayers, 1, 10);
  checkInteger('position', context.position, 0, 9);
  checkOneOf('round', context.round, STREETS);
  return { ...context, variant, holeCards, communityCards };
}
