import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { createDecisionEngine, createRng, decideBill } from '../../../src/engine';
import { context, legalFor } from './context';

const decide = (hole, board, amountToCall, chance = 0.9) =>
  decideBill(legalFor(amountToCall), freeze(context(hole, board, { amountToCall }), true), () => chance);

test.each([
  ['QsQh', 'premium'],
  ['AsKs', 'premium'],
  ['JsJh', 'strong'],
  ['TsTh', 'strong'],
  ['AsKd', 'strong'],
  ['AsQs', 'moderate'],
  ['8s8h', 'moderate'],
  ['Ks9d', 'weak'],
  ['7s2d', 'trash'],
])('%s is %s', (hole, tier) => expect(decide(hole, '', 10).details.tier).toBe(tier));

test.each([
  ['premium raises', 'AsAh', 10, 0.9, 'raise'],
  ['strong raises a fifth of the time', 'JsJh', 10, 0.19, 'raise'],
  ['strong otherwise calls', 'JsJh', 10, 0.2, 'call'],
  ['moderate calls', 'AsQs', 10, 0, 'call'],
  ['moderate checks if free', 'AsQs', 0, 0, 'check'],
  ['trash folds', '7s2d', 10, 0, 'fold'],
  ['trash checks if free', '7s2d', 0, 0, 'check'],
])('%s', (_, hole, call, chance, action) => expect(decide(hole, '', call, chance).action).toBe(action));

test.each([
  ['a full house always bets', 'KsKh', 'Kd7c7s', 0, 0.99, 'bet', 'monster'],
  ['trips may raise', '7h7d', 'Kd7c2s', 50, 0, 'raise', 'odds ok'],
  ['trips may call', '7h7d', 'Kd7c2s', 500, 0.99, 'call', 'odds ok'],
  ['a pair checks if free', 'Kh9d', 'Kd7c2s', 0, 0, 'check', 'free check'],
  ['a pair calls up to its odds', 'Kh9d', 'Kd7c2s', 42, 0, 'call', 'odds ok'],
  ['a pair folds beyond them', 'Kh9d', 'Kd7c2s', 43, 0, 'fold', 'odds bad'],
  ['high card folds at any price', 'Ah9d', 'Kd7c2s', 1, 0, 'fold', 'odds bad'],
  ["the board's two pair is high card", 'Ah9d', 'KdKc2s2h', 10, 0, 'fold', 'odds bad'],
  ['the nuts on the board is not folded', '2h3d', 'AsKsQsJsTs', 900, 0.99, 'call', 'odds ok'],
])('%s', (_, hole, board, call, chance, action, note) => {
  expect(decide(hole, board, call, chance)).toMatchObject({ action, details: { note } });
});

test('his details carry the hand, the equity and the odds', () => {
  expect(decide('Kh7d', 'Kd7c2s', 25).details).toEqual({
    hand: 'Two pair, kings and sevens',
    equity: 0.5,
    potOdds: 0.2,
    note: 'odds ok',
  });
});

test('with no context he makes a random legal move', () => {
  const rng = createRng(1);
  const moves = Array.from({ length: 60 }, () => decideBill(legalFor(10), undefined, rng));
  expect(new Set(moves.map(({ action }) => action))).toEqual(new Set(['fold', 'call', 'raise']));
  expect(moves.every(({ amount = 20 }) => amount >= 20 && amount <= 1000)).toBe(true);
});

test('a decision engine mixes from one call to the next', () => {
  const engine = createDecisionEngine('bill');
  const raises = Array.from({ length: 1000 }, () => engine.decide(context('JsJh'))).filter(
    ({ action }) => action === 'raise',
  );
  expect(raises.length / 1000).toBeCloseTo(0.2, 1);
});
