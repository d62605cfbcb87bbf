/** The sentences that explain the best move. Most are the shark's own, and these few are the coach's alone. */
import { CAVEATS, REASONS } from '../bots/shark/sentences';

export const COACH_REASONS = {
  boardPlays: 'Nobody can beat the board, so everyone who stays in splits the pot.',
  breakEven: 'The equity is just what the price asks, so a call and a fold are worth about the same.',
  checkToRaiser: 'They made the last bet, and betting into them gains no more than letting them act first.',
  checkForShowdown: 'The hand often wins as it is, but it is behind the hands that would call a bet.',
  checkWeak: 'The hand is weak, and a bluff would gain nothing over a check.',
};

export const SENTENCES = { ...REASONS, ...CAVEATS, ...COACH_REASONS };

/** Names one of the coach's reasons. */
export type ReasonId = keyof typeof SENTENCES;
