import { describe, expect, test } from 'vitest';
import {
  createDecisionEngine,
  createRng,
  evaluateHand,
  getStrategyForVariant,
  startHand,
} from '../../../src/engine';
import { DECK } from '../../../src/engine/cards/card';
import { poseView } from '../../../src/testing';
import { expectRefusal } from '../../support/errors';
import { choose } from '../evaluation/brute-force';
import { context } from '../bots/context';

const analyze = (...args) => createDecisionEngine().analyzeHand(context(...args));

describe('starting hands', () => {
  test.each([
    ['holdem', 'AsAh KsKh AsKs AsKd 9s9h KsQs 8s7s 8s7d 7s2d'],
    ['short-deck', 'AsAh AsKs JsTs Js6d'],
    ['omaha', 'AsAhKsKh AsAhKdKc JsThQs9h JsThQd9c Ks9h5d2c 2s2h2d2c'],
    ['omaha-hi-lo', 'AsAh2s3h As2h7d9c KsQh9d8c'],
    ['stud', '5s5h5d AsAh9d Ks9s4s Ks8h3d'],
    ['razz', 'As2h3d 5s6h8d As2hKd KsKhKd'],
  ])('in %s the order is %s', (variant, hands) => {
    const strengths = hands.split(' ').map((hole) => analyze(hole, '', { variant }).strength);
    strengths.slice(1).forEach((strength, i) => expect(strength).toBeLessThan(strengths[i]));
  });

  test('a strategy for a variant supplies it, and cards of another game are refused', () => {
    const omaha = createDecisionEngine(getStrategyForVariant('omaha', 'tight-aggressive'));
    expect(omaha.decide(context('AsAhKsKh')).action).toBe('raise');
    expect(getStrategyForVariant('razz', 'random')).toBe(getStrategyForVariant('omaha', 'random'));
    expectRefusal(() => analyze('AsAhKsKh'), 'invalid-card', 'variant');
    expectRefusal(() => createDecisionEngine('GTO'), 'unknown-strategy', 'GTO');
  });
});

test.each([
  ['Ah9d', '2c4s7h', 0.1, 14],
  ['7d9d', '2c4s7h', 0.3, 7],
  ['7d4d', '2c4s7h', 0.5, 7],
  ['7d7s', '2c4s7h', 0.6, 7],
  ['5d6d', '3c4s7h', 0.7, 7],
  ['Kh2h', '3h4h9h', 0.75, 13],
  ['7d7s', '4c4s7h', 0.85, 7],
  ['4d4h', '4c4s7h', 0.95, 4],
  ['2h3h', '4h5hAh', 0.98, 5],
  ['AhKh', 'QhJhTh', 1, 0],
])('%s on %s has the strength %d, plus its leading rank', (hole, board, base, rank) => {
  expect(analyze(hole, board).strength).toBeCloseTo(base + (rank / 14) * 0.05, 9);
});

test('in short deck the flush and the full house change places', () => {
  const strength = (hole, board) => analyze(hole, board, { variant: 'short-deck' }).strength;
  expect(strength('Ah6h', '7h9hJh').toFixed(2)).toBe('0.90');
  expect(strength('AhAd', 'Ac9h9d').toFixed(2)).toBe('0.80');
});

test.each([
  ['holdem', 'AhKh', '2h7hJc', 'flush 9 nut', 9],
  ['holdem', '9h8h', '7h6h2c', 'flush 9, open-ended 8 nut', 15],
  ['holdem', '5s4d', '7h6c2c', 'open-ended 8', 8],
  ['holdem', 'Ah2d', '3c4s9h', 'gutshot 4', 4],
  ['holdem', '2h2d', '9cTsJhQd', '', 0],
  ['holdem', 'AhKh', '2h7hJc3s4d', '', 0],
  ['short-deck', 'Ah6d', '7c8sKh', 'gutshot 4', 4],
  ['omaha', 'AhKsKd2c', '3h7h9h', '', 0],
  ['omaha', 'JsTh7d6c', '9h8c2s', 'wrap 20', 20],
  ['omaha-hi-lo', 'As2hKdKc', '7h8cQs', 'low 16 nut', 0],
])('in %s, %s on %s draws to "%s"', (variant, hole, board, draws, outs) => {
  const analysis = analyze(hole, board, { variant });
  expect(analysis.draws.map(({ type, outs, nut }) => `${type} ${outs}${nut ? ' nut' : ''}`).join(', ')).toBe(
    draws,
  );
  expect(analysis.outs).toBe(outs);
});

test('the texture tells a dry board from a wet one', () => {
  expect(analyze('AsAd', 'Kh7c2s').texture).toEqual({
    paired: false,
    flushPossible: false,
    straightPossible: false,
    wetness: 0,
  });
  expect(analyze('AsAd', '9h8h7h7c').texture).toMatchObject({
    paired: true,
    flushPossible: true,
    straightPossible: true,
  });
});

test.each([
  ['Ah3d', 'KdKc9s9h2c', true],
  ['Ah9d', 'KdKc9s4h2c', false],
  ['8d2d', '4c5s6h7d8c', true],
  ['9d2d', '4c5s6h7d8c', false],
  ['2h3d', 'AhKhQh9h7h', true],
  ['8h3d', 'AhKhQh9h7h', false],
  ['2h2d', 'KdKc9s9h3c', true],
])('%s on %s lies on the board: %s', (hole, board, onBoard) =>
  expect(analyze(hole, board).onBoard).toBe(onBoard),
);

test('the share of holdings beaten, and the nuts, agree with trying every two cards', () => {
  const rng = createRng(1);
  for (let i = 0; i < 150; i++) {
    const { deck } = startHand({ stacks: [9, 9], bigBlind: 2 }, rng);
    const [hole, board] = [deck.hole[0], deck.board.slice(0, 3 + (i % 3))];
    const own = evaluateHand({ hole, board }).value;
    const others = choose(
      DECK.filter((card) => !hole.includes(card) && !board.includes(card)),
      2,
    );
    const signs = others.map((two) => Math.sign(own - evaluateHand({ hole: two, board }).value));
    const { ahead, nuts } = analyze(hole.join(''), board.join(''));
    expect(ahead).toBeCloseTo(signs.reduce((sum, sign) => sum + (sign + 1) / 2, 0) / signs.length, 9);
    expect(nuts).toBe(!signs.includes(-1));
  }
});

test("in stud and razz, the opponent's up-cards change what a hand is worth", () => {
  const equity = (variant, own, theirs) => {
    const view = poseView({
      variant,
      stacks: [99, 99],
      cards: { hole: [own, theirs] },
      moves: ['bring-in', 'call'],
    });
    return analyze(own, '', { variant, round: 'fourth', view }).equity;
  };
  expect(equity('stud', 'Ts4hTd8c', '2c3cAhAd')).toBeLessThan(equity('stud', 'Ts4hTd8c', '2c3c7h2d') - 0.3);
  expect(equity('razz', '8s4h6d9c', 'QcJcAh2d')).toBeLessThan(equity('razz', '8s4h6d9c', 'QcJcKhKd') - 0.25);
});
