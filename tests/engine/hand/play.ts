import { legalMoves } from '../../../src/engine';
import { poseHand } from '../../../src/testing';

/** Blinds are 5 and 10 and the last seat has the button, unless `options` says otherwise. */
export const play = (stacks, moves = '', options = {}) =>
  poseHand({ stacks, moves: moves.split(', ').filter(Boolean), ...options });

export const menu = (...args) => legalMoves(play(...args));
export const finish = (...args) => play(...args).players.map(({ stack }) => stack);

export const blinds = (smallBlind, bigBlind) => ({ smallBlind, bigBlind });
export const deal = (hole, board) => ({ cards: { hole: hole.split(' '), board } });
export const times = (move, count) => Array(count).fill(move).join(', ');

/** Everyone calls the big blind and checks to the river. */
export const checkDown = (players) => `${times('call', players - 1)}, ${times('check', players * 3 + 1)}`;

export const offer = (seat, call, min, max) => ({
  seat,
  call,
  raise: min === undefined ? null : { min, max },
});
