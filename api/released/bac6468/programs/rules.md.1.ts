import { applyMove, createRng, legalMoves, startHand } from 'feltkit/engine';

let hand = startHand({ stacks: [1000, 1000], button: 1, smallBlind: 5, bigBlind: 10 }, createRng(7));
legalMoves(hand); // { seat: 1, call: 5, raise: { min: 20, max: 1000 } }
hand = applyMove(hand, { action: 'raise', amount: 30 });
hand = applyMove(hand, { action: 'fold' });
hand.players.map(({ stack }) => stack); // [990, 1010]
export {};
