import { expect, test } from 'vitest';
import { applyMove, legalMoves } from '../../../src/engine';
import { expectRefusal } from '../../support/errors';
import { deal, finish, menu, offer, play, times } from './play';

const stud = (hole, extra) => ({
  variant: 'stud',
  ante: 1,
  bringIn: 3,
  smallBet: 10,
  ...deal(hole),
  ...extra,
});
const three = [100, 100, 100];

test('the lowest door card brings in, clubs lowest, and an ace is high', () => {
  expect(menu(three, '', stud('9s9hAc KsKh2d QsQh2c'))).toEqual({ ...offer(2, 0, 10, 10), bringIn: 3 });
});

test('in razz the highest door card brings in, spades highest, and an ace is low', () => {
  expect(menu(three, '', stud('9s9hAs 2s2hKs QsQhKh', { variant: 'razz' })).seat).toBe(1);
});

test('at the bring-in there is no fold and no check', () => {
  for (const action of ['fold', 'check', 'call']) {
    expectRefusal(() => applyMove(play(three, '', stud('9s9hAc')), { action }), 'illegal-move', 'bring-in 3');
  }
});

test('the bring-in has no option when everyone calls', () => {
  expect(play(three, 'bring-in, call, call', stud('9s9hAc')).street).toBe('fourth');
});

test('the completion is the first of four bets, and it reopens however little it adds', () => {
  const options = stud('9s9h2c KsKh8d QsQh9c', { bringIn: 8 });
  expect(menu(three, 'bring-in, raise 10, call', options)).toEqual(offer(0, 2, 20, 20));
  expect(menu(three, 'bring-in, raise 10, raise 20, raise 30, raise 40', options)).toEqual(offer(2, 20));
});

test('a bring-in who is all-in for the ante passes the duty to the left', () => {
  expect(menu([1, 100, 100], '', stud('9s9h2c KsKhAd QsQh3c'))).toMatchObject({ seat: 1, bringIn: 3 });
});

test('a short bring-in does not lower the price', () => {
  expect(menu([3, 100, 100], 'bring-in', stud('9s9h2c KsKhAd QsQh3c'))).toEqual(offer(1, 3, 10, 10));
});

test('the best board opens, an open pair does not double the bet, and the big bet starts on fifth street', () => {
  const options = stud('9s9h2c2d7h KsKhAdKd3s QsQh3c4c8d');
  expect(menu(three, 'bring-in, call, call', options)).toEqual(offer(0, 0, 10, 10));
  expect(menu(three, `bring-in, call, call, ${times('check', 3)}`, options)).toEqual(offer(0, 0, 20, 20));
});

test('equal boards go by the suit of the high card, and in razz the lowest board opens', () => {
  expect(menu([99, 99], 'bring-in, call', stud('9s9hKh4s 8s8hKs4c')).seat).toBe(1);
  expect(menu([99, 99], 'bring-in, call', stud('9s9h2h2s 8s8hKsQc', { variant: 'razz' })).seat).toBe(1);
});

test('the odd chip goes by the highest card and suit of the winning five', () => {
  const options = stud('AhKd9cQcJdTd2h AsKc8cQdJhTh3d 4s4h2c');
  expect(
    finish([50, 50, 49], `bring-in, raise 10, call, fold, ${times('check', 8)}`, { ...options, bringIn: 2 }),
  ).toEqual([51, 52, 46]);
});

test.each([
  ['eight players who all stay share one common last card', { folds: 0, common: 1, held: 6 }],
  ['after one of eight players folds, the rest get a last card each', { folds: 1, common: 0, held: 7 }],
])('%s', (_, { folds, common, held }) => {
  let hand = play(
    Array(8).fill(100),
    `bring-in, ${times('fold', folds)}, ${times('call', 7 - folds)}`,
    stud('9s'),
  );
  while (legalMoves(hand)) hand = applyMove(hand, { action: 'check' });
  const cards = [...hand.board, ...hand.players.flatMap((player) => player.cards)];
  expect(new Set(cards).size).toBe(cards.length);
  expect(hand.board).toHaveLength(common);
  expect(Math.max(...hand.players.map((player) => player.cards.length))).toBe(held);
});
