import { REASONS } from '../../stores/coach';

export const coachWords = {
  title: 'Coach',
  ask: 'Ask the coach',
  waiting: 'On your turn, ask what the shark would do.',
  equity: 'Your equity',
  potOdds: 'Needed to call',
  choice: 'The shark’s choice',
  reasons: REASONS,
  againstRandom: 'In this game, equity is against one random hand, and the choice is a simpler bot’s.',
  sound: (hand: number) => `Hand ${hand}: no decision of yours cost much.`,
  lapse: (hand: number, street: string, played: string, better: string, cost: string) =>
    `Hand ${hand}, your costliest decision. ${street}: you chose “${played}”, and “${better}” was worth about ${cost} more.`,
};
