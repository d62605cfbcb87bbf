import { expect, test } from 'vitest';
import { adviceFor, gradeFor } from '../../support/coach';
import { viewOf } from '../../support/shark-spots';

const stacks = Array(6).fill(1000);
const three = [1000, 1000, 1000];
const OPENED = { stacks, moves: ['raise 25'] };
const THREE_TO_RIVER = ['call', 'call', ...Array(7).fill('check')];
const ROYAL = { stacks: three, board: 'AsKsQsJsTs', moves: [...THREE_TO_RIVER, 'bet 20'] };
const CHECKED_RIVER = {
  stacks: [1000, 1000],
  board: 'AsKd9c8h2s',
  moves: ['raise 25', 'call', ...Array(5).fill('check')],
};

test.each([
  ['an open shove of aces for 100 big blinds', { stacks }, 'AsAh', 'raise 1000', 'mistake'],
  ['the same over an open', OPENED, 'AsAh', 'raise 1000', 'mistake'],
  ['a flat call with aces', OPENED, 'AsAh', 'call', 'mistake'],
  [
    'kings all-in over a four-bet',
    { stacks, moves: ['raise 25', 'raise 80', 'raise 200'] },
    'KdKh',
    'raise 1000',
    /best|good/,
  ],
  [
    'a fold of ace-king to a shove of 25 big blinds',
    { stacks: Array(6).fill(250), moves: ['fold', 'fold', 'fold', 'raise 250', 'fold'] },
    'AdKh',
    'fold',
    /mistake|blunder/,
  ],
  ['a fold of aces', OPENED, 'AsAh', 'fold', 'blunder'],
  [
    'a call of two short all-ins with seven-deuce',
    { stacks: [200, 200, 200], moves: ['raise 200', 'call'] },
    '7s2h',
    'call',
    'blunder',
  ],
  ['a call where the board plays for all three', ROYAL, '3c2d', 'call', 'best'],
  ['a raise there', ROYAL, '3c2d', 'raise 70', 'good'],
  ['a fold there', ROYAL, '3c2d', 'fold', 'blunder'],
  ['a fold of nothing where a check is free', CHECKED_RIVER, '4c3d', 'fold', /inaccuracy|mistake/],
])('it grades %s', (_, pose, hole, move, grade) =>
  expect(gradeFor(viewOf(pose, hole), move).grade).toMatch(grade),
);

test('where nobody can beat the board, that is the reason', () => {
  const pose = { ...CHECKED_RIVER, board: 'AsKdQsJhTc' };
  expect(adviceFor(viewOf(pose, '2h2d')).reasonId).toBe('boardPlays');
  expect(adviceFor(viewOf({ ...pose, board: 'AsKsQsJhTc' }, '2h2d')).reasonId).not.toBe('boardPlays');
});

test('a fold is among the options even where the hand cannot lose', () => {
  const { options } = adviceFor(viewOf({ ...ROYAL, board: 'AsKsQs4d2h' }, 'JsTs'));
  expect(options.at(-1)).toMatchObject({ move: { action: 'fold' }, grade: 'blunder' });
});

test('a bluff-catcher whose equity meets the price exactly is said to break even', () => {
  const moves = [
    'fold',
    'fold',
    'raise 25',
    'fold',
    'fold',
    'call',
    'check',
    'bet 18',
    'call',
    'check',
    'check',
    'bet 68',
  ];
  const { reasonId, equity, potOdds } = adviceFor(viewOf({ stacks, board: '5s8cQc5hKh', moves }, 'JsJc'));
  expect(equity).toBeCloseTo(potOdds, 2);
  expect(reasonId).toBe('breakEven');
});
