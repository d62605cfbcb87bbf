import { poseView } from '../src/testing';

const cards = { hole: ['AsKs', 'QhQd', '9c9d', 'JhTh', 'Ac5c', '7d2c'], board: 'Kh9s4s2dKd' };
const preflop = ['raise 30', 'call', 'fold', 'call', 'call', 'call'] as const;

/** Moments of one hand, posed on the real engine. */
export const views = {
  preflop: poseView({ cards, button: 0, moves: ['raise 30', 'call', 'fold'] }),
  checkedTo: poseView({ cards, button: 0, moves: [...preflop, 'check', 'check', 'check', 'check'] }),
  facingABet: poseView({ cards, button: 0, moves: [...preflop, 'check', 'bet 90', 'call', 'fold'] }),
  waiting: poseView({ cards, button: 0, moves: [...preflop, 'check', 'bet 90'] }),
  sidePots: poseView({
    cards,
    button: 0,
    stacks: [1000, 1000, 120, 300, 1000, 1000],
    moves: ['raise 300', 'fold', 'fold', 'call', 'call', 'call', 'bet 200'],
  }),
  showdown: poseView({
    cards,
    button: 0,
    moves: [...preflop, 'check', 'bet 90', 'fold', 'fold', 'raise 970', 'fold', 'call'],
  }),
};
