import { describe, expect, test } from 'vitest';
import {
  calculateEquity,
  cardCode,
  createDecisionEngine,
  createRng,
  parseCards,
  shark,
  simulate,
} from '../../../../src/engine';
import { runoutsOf, winsAgainst } from '../../../../src/engine/bots/shark/board';
import { contextOf } from '../../../../src/engine/coach/context';
import { holdingOf, HOLDINGS, holdings, kindNamed, without } from '../../../../src/engine/ranges/holdings';
import { recall } from '../../../../src/engine/bots/shark/memory';
import { ALL_IN_ORDER, OPENING_ORDER } from '../../../../src/engine/bots/shark/starting-order';
import { DECK } from '../../../../src/engine/cards/card';
import { legalMoves } from '../../../../src/engine';
import { poseHand, poseView } from '../../../../src/testing';
import { caller, folder, setUp, shover } from '../../../support/table';

const codes = (text) => parseCards(text).map(cardCode);

function decide(hole, { board, ...pose }, seed = 0) {
  const seat = poseHand(pose).toAct;
  const cards = { hole: Object.assign([], { [seat]: hole }), board };
  const view = poseView({ ...pose, cards, viewerSeat: seat });
  return shark.decide(contextOf(view, legalMoves(poseHand({ ...pose, cards })), createRng(seed)));
}

test.each([OPENING_ORDER, ALL_IN_ORDER])('an order of starting hands has each of the 169 once', (order) => {
  expect(order.split(' ')).toHaveLength(169);
  expect(new Set(order.split(' ').map(kindNamed)).size).toBe(169);
});

test('its equity against a range is exact on the turn and river, and close on the flop', () => {
  const hands = ['QsQd', 'JhTh', '7c7d'];
  for (const [board, digits] of [
    ['Qh7h2c', 1],
    ['Qh7h2c9s', 9],
    ['Qh7h2c9s3h', 9],
  ]) {
    for (const hand of hands) {
      const range = new Float64Array(HOLDINGS);
      range[holdingOf(...codes(hand))] = 1;
      const runouts = runoutsOf(codes(`AhKh${board}`));
      const wins = [...winsAgainst(runouts, without(range, codes(board)))].filter(
        (_, row) => !runouts.cards[row].some((card) => codes(hand).includes(card)),
      );
      const [exact] = calculateEquity({ hands: ['AhKh', hand], board }).equities;
      expect(Math.abs(wins.reduce((sum, win) => sum + win) / wins.length - exact)).toBeLessThan(
        10 ** -digits,
      );
    }
  }
});

test('heads-up at ten big blinds it goes all-in with about 58% of hands, and calls with about 37%', () => {
  const { first, second, kinds } = holdings();
  const shareOf = (moves, action) => {
    const byKind = new Map();
    const plays = (at) =>
      decide(DECK[first[at]] + DECK[second[at]], { stacks: [100, 100], button: 0, moves });
    for (let at = 0; at < HOLDINGS; at++) if (!byKind.has(kinds[at])) byKind.set(kinds[at], plays(at));
    return (
      kinds.filter(
        (kind) =>
          byKind.get(kind).action === action && (action === 'call' || byKind.get(kind).amount === 100),
      ).length / HOLDINGS
    );
  };
  expect(shareOf([], 'raise')).toBeCloseTo(0.58, 1.4);
  expect(shareOf(['raise 100'], 'call')).toBeCloseTo(0.37, 1.25);
});

describe('with no reads', () => {
  const river = { stacks: [1000, 1000], button: 0, board: 'Kd9s4c2h7d' };
  const checkedDown = ['raise 25', 'call', 'check', 'check', 'check', 'check'];

  test.each([
    ['folds a weak hand first to act', 'Kc8d', {}, 'fold'],
    ['raises it on the button', 'Kc9d', { moves: ['fold', 'fold', 'fold'] }, 'raise'],
    ['raises aces again', 'AcAd', { moves: ['raise 25'] }, 'raise'],
    ['folds ace-ten to a deep all-in', 'AcTd', { moves: ['raise 1000'] }, 'fold'],
    ['calls it with kings', 'KcKh', { moves: ['raise 1000'] }, 'call'],
    ['bets a set on the river, last to act', '9c9d', { ...river, moves: [...checkedDown, 'check'] }, 'bet'],
    ['checks ace high behind', 'AcJd', { ...river, moves: [...checkedDown, 'check'] }, 'check'],
    ['calls a small bet with a small pair', '4d5d', { ...river, moves: [...checkedDown, 'bet 15'] }, 'call'],
    ['folds jack high to a large one', 'JcTd', { ...river, moves: [...checkedDown, 'bet 100'] }, 'fold'],
    [
      'calls any bet when a royal flush is on the board',
      '2c3d',
      { ...river, board: 'AsKsQsJsTs', moves: [...checkedDown, 'bet 975'] },
      'call',
    ],
    [
      'plays for the side pot, whatever the all-in player has',
      'Ah8h',
      {
        stacks: [1000, 1000, 1],
        button: 0,
        board: 'Kd8c4h2s7d',
        moves: ['raise 200', 'call', ...Array(5).fill('check'), 'bet 300'],
      },
      'call',
    ],
    ['puts in its last chip at long odds', '9s5h', { stacks: [6, 1000], button: 0 }, 'call'],
    ['calls a short big blind’s all-in', '9s5h', { stacks: [1000, 10], button: 0 }, 'call'],
  ])('it %s', (_, hole, pose, action) => expect(decide(hole, pose).action).toBe(action));
});

test('it learns: it steals every hand from a folder, and takes thin value from a caller', () => {
  const against = (other, hands) => simulate({ strategies: [shark, other], hands, seed: 1 }).players[0];
  expect(against(folder, 1000).bb100).toBeGreaterThan(70);
  for (const [other, hands, least] of [
    [caller, 300, 1000],
    [shover, 1200, 400],
  ]) {
    const { bb100, ci95, errors } = against(other, hands);
    expect(bb100 - ci95, other.name).toBeGreaterThan(least);
    expect(errors, other.name).toBe(0);
  }
});

test('a seeded game replays, and names and ids make no difference', async () => {
  async function actions(name) {
    const table = setUp({ seats: [shark, { id: name, name, strategy: 'lag' }, shark], delay: 'instant' });
    await table.playHands(40);
    expect(JSON.stringify(table.snapshot().table.seats[0].memory)).not.toContain(name);
    return table.actions.map(({ seat, action, amount }) => ({ seat, action, amount }));
  }
  expect(await actions('calling-station')).toEqual(await actions('Pluribus'));
});

test('it forgets a seat’s habits when another player takes it', async () => {
  const table = setUp({ seats: [shark, folder], delay: 'instant' });
  const known = () =>
    Object.keys(recall(table.snapshot().table.seats[0].memory, table.view(), 1).reads).length;
  await table.playHands(20);
  expect(known()).toBeGreaterThan(0);
  table.leave(1);
  table.join(caller);
  await table.until(() => table.view().seats[1]?.name === 'caller');
  expect(known()).toBe(0);
});

test.each([
  { ante: 2, straddles: [20] },
  { bigBlindAnte: 10 },
  { buttonBlind: 10 },
  { betting: 'fixed-limit' },
  { variant: 'omaha-hi-lo' },
  { variant: 'razz' },
])('it plays without a fault at %j, with stacks from one chip up', async (game) => {
  const rng = createRng(1);
  const seats = [shark, 'random', shark, null, 'maniac', shark, 'calling-station'];
  const values = [];
  const beforeHand = () => ({ stacks: seats.map((seat) => seat && 1 + Math.floor(rng() ** 3 * 3000)) });
  const table = setUp({ ...game, seats, delay: 'instant', beforeHand, reveal: true });
  table.store.subscribe(({ view }) => values.push(view.seats[0].lastDecision?.details?.value));
  await table.playHands(120);
  // A value that is not a number would have become null on its way through JSON.
  expect(table.errors).toEqual([]);
  expect(values).not.toContain(null);
});

test('a constant rng does not distort its decisions', () => {
  const pose = { moves: ['raise 1000'], cards: { hole: [null, null, null, '7s2h'] } };
  const context = contextOf(poseView({ ...pose, viewerSeat: 3 }), legalMoves(poseHand(pose)), () => 0);
  expect(shark.decide(context).action).toBe('fold');
});

test('it plays from a bare context too', () => {
  const { decide: play } = createDecisionEngine(shark);
  const context = {
    communityCards: [],
    potSize: 15,
    amountToCall: 10,
    stack: 1000,
    bigBlind: 10,
    activePlayers: 6,
    position: 2,
    totalPlayers: 6,
    round: 'preflop',
  };
  const flop = {
    ...context,
    communityCards: ['Kd', '9s', '4c'],
    potSize: 160,
    amountToCall: 100,
    activePlayers: 2,
    round: 'flop',
  };
  for (const [street, spot] of Object.entries({ preflop: context, flop })) {
    expect(play({ ...spot, holeCards: ['Ac', 'Ad'] }).action, street).not.toBe('fold');
    expect(play({ ...spot, holeCards: ['7c', '2d'] }).action, street).toBe('fold');
  }
});
