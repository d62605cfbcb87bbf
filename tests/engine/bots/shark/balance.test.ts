import { describe, expect, test } from 'vitest';
import { cardCode, createRng, parseCards, shark } from '../../../../src/engine';
import { NO_RISK_AVERSION } from '../../../../src/engine/bots/baseline/risk';
import { dot, sumOf } from '../../../../src/engine/bots/baseline/vectors';
import { shiftOf } from '../../../../src/engine/bots/reads/beliefs';
import { strengthOrderOn } from '../../../../src/engine/bots/shark/board';
import { contextOf } from '../../../../src/engine/coach/context';
import { weighHeadsUp } from '../../../../src/engine/bots/shark/heads-up';
import { followPot } from '../../../../src/engine/bots/shark/heads-up-pot';
import { handLogOf, readHand, spotOf, turnOf } from '../../../../src/engine/bots/shark/public-hand';
import { holdings, without } from '../../../../src/engine/ranges/holdings';
import { frequencyOf, optionsFor, shareOf, viewOf } from '../../../support/shark-spots';

const stacks = [1000, 1000];

/** The range with which the shark comes to a spot against a stranger, and the part of it that makes each move. */
function rangesAt(pose) {
  const view = viewOf({ stacks, ...pose });
  const { hand, moves } = readHand(handLogOf(view));
  const own = view.legal.seat;
  const pair = {
    seats: [1, 0],
    opponent: 1 - own,
    reads: {},
    believe: shiftOf,
    riskAversion: NO_RISK_AVERSION,
  };
  const player = hand.players.find(({ seat }) => seat === own);
  const turn = turnOf(hand, player);
  const { line } = followPot(moves, pair);
  const range = without(line.ranges[turn.player].slice(), hand.board);
  const { first, second } = holdings();
  const parts = [];
  range.forEach((weight, at) => {
    if (weight === 0) return;
    const situation = {
      hole: [first[at], second[at]],
      hand,
      moves,
      own: player,
      also: [],
      spot: spotOf(hand, player),
    };
    weighHeadsUp(situation, turn, pair, 0).options.forEach(({ frequency }, move) => {
      (parts[move] ??= new Float64Array(range.length))[at] = weight * frequency;
    });
  });
  return { range, parts };
}

describe('it reads a bet by its size', () => {
  const board = 'Kd7s2c4hJd';
  const toRiver = ['raise 25', 'call', 'check', 'bet 30', 'call', 'check', 'bet 60', 'call'];
  function facing(amount) {
    const view = viewOf({ stacks, board, moves: [...toRiver, `bet ${amount}`] }, 'Kc9h');
    return shark.decide(contextOf(view, view.legal, createRng(0)));
  }

  test('top pair is far ahead of a small bet, and behind an overbet', () => {
    const [small, large] = [50, 290].map((amount) => facing(amount).details.equity);
    expect(small).toBeGreaterThan(0.6);
    expect(large).toBeLessThan(0.45);
  });

  test.each([10, 50, 110, 160, 290, 885])(
    'it defends enough of its range against a bet of %i into 230',
    (amount) => {
      const { range, parts } = rangesAt({ board, moves: [...toRiver, `bet ${amount}`] });
      expect(sumOf(parts[0]) / sumOf(range)).toBeLessThan(amount / (230 + amount) + 0.06);
    },
  );
});

test.each([
  ['Kd7s2c4hJd', ['raise 23', 'call', 'check', 'check', 'check', 'check', 'check']],
  ['Qh9h5c8s2d', ['raise 23', 'call', 'check', 'bet 35', 'call', 'check', 'check', 'check']],
  ['As8d3cTh', ['raise 23', 'call', 'check', 'bet 15', 'call', 'check']],
])('on %s, each size that it bets has value bets and bluffs', (board, moves) => {
  const { range, parts } = rangesAt({ board, moves });
  const { strength } = strengthOrderOn(parseCards(board).map(cardCode));
  const bets = parts.slice(1).filter((part) => sumOf(part) > sumOf(range) * 0.03);
  expect(bets.length).toBeGreaterThan(0);
  // By holding, how much of its own range is weaker.
  const beaten = strength.map(
    (own) => sumOf(range.filter((_, other) => strength[other] < own)) / sumOf(range),
  );
  const shareThat = (part, holds) => dot(part, beaten.map(holds)) / sumOf(part);
  for (const part of bets) {
    expect(shareThat(part, (share) => share > 0.65)).toBeGreaterThan(0.3);
    expect(shareThat(part, (share) => share < 0.4)).toBeGreaterThan(0.12);
  }
});

test('a limp on the button may be a strong hand', () => {
  const limps = ['AcAd', 'KcKd', 'QcQd', 'AcKc', 'AcKd', 'AcQd', 'JcJd', 'TcTd'].map((hole) =>
    frequencyOf(optionsFor(hole, { stacks }), 'call'),
  );
  expect(limps.reduce((sum, each) => sum + each) / limps.length).toBeGreaterThan(0.1);
});

test.each([11, 13, 15])(
  'with %i big blinds it opens all-in with some hands, and not with all that it plays',
  (blinds) => {
    const pose = { stacks: [blinds * 10, blinds * 10] };
    expect(shareOf(pose, 'all-in')).toBeGreaterThan(0.1);
    expect(shareOf(pose, 'call', 'raise')).toBeGreaterThan(0.2);
  },
);

test.each([
  [
    'calls a shove with aces on a dry flop in a 3-bet pot',
    'AcAd',
    'Kh7s2d',
    ['raise 25', 'raise 90', 'call', 'bet 60', 'raise 910'],
    ['call'],
    1,
  ],
  [
    'does not 5-bet all-in with ace-ten',
    'AcTd',
    undefined,
    ['raise 25', 'raise 90', 'raise 220'],
    ['all-in', 'raise'],
    0,
  ],
  [
    'does not 4-bet all-in with king high',
    'KcTd',
    '4h4sQd',
    ['raise 25', 'call', 'check', 'bet 30', 'raise 100', 'raise 260'],
    ['all-in', 'raise'],
    0,
  ],
  [
    'does not fold a set to a raise',
    '7c7d',
    'Kh7s2d',
    ['raise 25', 'call', 'check', 'bet 30', 'raise 975'],
    ['fold'],
    0,
  ],
])('it %s', (_, hole, board, moves, names, often) =>
  expect(frequencyOf(optionsFor(hole, { stacks, board, moves }), ...names)).toBe(often),
);

test.each([
  [
    'a tiny bet with a pair',
    '3c3d',
    'Kh9d4s2h8s',
    ['raise 25', 'raise 100', 'call', 'bet 100', 'call', 'bet 200', 'call', 'check', 'bet 10'],
  ],
  [
    'a least raise at fifteen to one',
    'KcQd',
    undefined,
    [20, 30, 40, 50, 60, 70, 80].map((amount) => `raise ${amount}`),
  ],
])('it does not fold to %s', (_, hole, board, moves) =>
  expect(frequencyOf(optionsFor(hole, { stacks, board, moves }), 'fold')).toBe(0),
);

test('with a thousand big blinds it makes no huge all-in, and calls one with aces but not jacks', () => {
  const deep = [10_000, 10_000];
  expect(shareOf({ stacks: deep, moves: ['raise 25', 'raise 100', 'raise 250'] }, 'all-in')).toBe(0);
  const calls = (hole) => frequencyOf(optionsFor(hole, { stacks: deep, moves: ['raise 10000'] }), 'call');
  expect(calls('AcAd')).toBe(1);
  expect(calls('JcJd')).toBe(0);
});

test('against a bet that the solve would hardly make, no move of its mix loses much by its own values', () => {
  const moves = ['raise 25', 'call', 'check', 'bet 30', 'call', 'check', 'bet 60', 'call', 'bet 290'];
  for (const hole of ['KsQd', 'Kc9h', '8c8d', 'AcAd', 'Ac7c', '7c7d']) {
    const options = optionsFor(hole, { stacks, board: 'Kd7s2c4hJd', moves });
    for (const { value, frequency } of options) if (frequency > 0) expect(value, hole).toBeGreaterThan(-5);
  }
});

test('the stakes make no difference', () => {
  const at = (scale) =>
    optionsFor('Qc9c', {
      stacks: stacks.map((stack) => stack * scale),
      bigBlind: 10 * scale,
      smallBlind: 5 * scale,
      board: 'Jc8d3s',
      moves: [`raise ${27 * scale}`, 'call', 'check', `bet ${31 * scale}`],
    }).map(({ frequency }) => frequency);
  expect(at(300)).toEqual(at(1));
});

test.each([[[200, 80, 10]], [[80, 4, 80]]])(
  'with a blind all-in from posting, at %j, it plays aces',
  (stacks) => {
    const options = optionsFor('AsAh', { stacks });
    expect(frequencyOf(options, 'fold')).toBe(0);
    expect(options.every(({ value }) => Number.isFinite(value))).toBe(true);
  },
);
