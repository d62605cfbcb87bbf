/** The sentences that explain the best move. Most are the shark's own, and these few say more about a check or a split pot. */
import { CAVEATS, REASONS } from '../bots/shark/sentences';

export const CHECK_REASONS = {
  boardPlays: 'Nobody can beat the board, so everyone who stays in splits the pot.',
  checkToRaiser: 'They made the last bet, and betting into them gains no more than letting them act first.',
  checkForShowdown: 'The hand often wins as it is, but it is behind the hands that would call a bet.',
  checkWeak: 'The hand is weak, and a bluff would gain nothing over a check.',
};

export const SENTENCES = { ...REASONS, ...CAVEATS, ...CHECK_REASONS };

/** Names one of the coach's reasons. */
export type ReasonId = keyof typeof SENTENCES;
