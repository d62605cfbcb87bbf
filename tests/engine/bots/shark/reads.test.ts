import { describe, expect, test } from 'vitest';
import { createRng, shark, simulate } from '../../../../src/engine';
import { provenShiftOf, shifted, shiftOf, update } from '../../../../src/engine/bots/reads/beliefs';
import { contextOf } from '../../../../src/engine/coach/context';
import { think } from '../../../../src/engine/bots/shark/think';
import { equityAgainst } from '../../../../src/engine/bots/shark/range-equity';
import { learnNotedHands, noteHand } from '../../../../src/server/bots/shark-learning';
import { frequencyOf, optionsFor, shareOf, viewOf } from '../../../support/shark-spots';
import { shover } from '../../../support/table';

const stacks = [1000, 1000];

/** What the shark knows of an opponent after a match. */
function knownAfter(opponent, hands) {
  let memory;
  const watched = { ...shark, onHandEnd: (...args) => (memory = shark.onHandEnd(...args)) };
  expect(simulate({ strategies: [watched, opponent], hands, seed: 'reads' }).players[0].errors).toBe(0);
  const { reads, winnings } = memory.seats[1];
  return { reads, winnings };
}

test('a read counts for nothing after one sighting, and for most of itself after many', () => {
  const [reads, features] = [{}, ['broad', 'narrow']];
  const see = () => update(reads, features, shifted(0.4, shiftOf(reads, features)), 1);
  see();
  expect(shiftOf(reads, features)).toBeGreaterThan(0);
  expect(provenShiftOf(reads, features)).toBe(0);
  for (let i = 0; i < 40; i++) see();
  expect(provenShiftOf(reads, features)).toBeGreaterThan(0.9 * shiftOf(reads, features));
});

test('it learns a sizing tell: small bets that are bluffs, and large ones that are not', () => {
  const sizer = {
    name: 'sizer',
    decide({ street, legal, potSize, holeCards, board }) {
      if (street !== 'river' || legal.call > 0) return { action: 'call' };
      const top = Math.max(...board.map(([rank]) => '23456789TJQKA'.indexOf(rank)));
      const pairs = holeCards.filter(([rank]) => board.some(([other]) => other === rank));
      if (pairs.some(([rank]) => '23456789TJQKA'.indexOf(rank) === top))
        return { action: 'bet', amount: Math.round(potSize * 1.2) };
      return pairs.length > 0 ? { action: 'check' } : { action: 'bet', amount: Math.round(potSize / 4) };
    },
  };
  const known = knownAfter(sizer, 300);
  const toRiver = ['raise 25', 'call', ...Array(4).fill('check')];
  function equityFacing(amount, player) {
    const view = viewOf({ stacks, board: 'Kd9s4c2h7d', moves: [...toRiver, `bet ${amount}`] }, '4d5d');
    const { hole, hand, rivals } = think(contextOf(view, view.legal, createRng(0)), () => player).situation;
    return equityAgainst(hole, hand.board, [rivals[0].range], 4000);
  }
  const stranger = { reads: {}, winnings: 0 };
  expect(equityFacing(12, known)).toBeGreaterThan(equityFacing(12, stranger) + 0.15);
  expect(equityFacing(60, known)).toBeLessThan(equityFacing(60, stranger) - 0.05);
});

describe('against someone who goes all-in with any two cards', () => {
  const { reads, winnings } = knownAfter(shover, 300);
  const calls = (hole, known) =>
    frequencyOf(optionsFor(hole, { stacks, moves: ['raise 1000'], ...known }), 'call');

  test('it calls with what beats a random hand', () => {
    expect(calls('KcQd', {})).toBe(0);
    expect(calls('KcQd', { reads, winnings })).toBe(1);
    expect(calls('9c5d', { reads, winnings })).toBe(0);
  });

  test('the same reads count for less once they have lost it money', () =>
    expect(calls('KcQd', { reads, winnings: -200 })).toBe(0));
});

test('while it is losing, it does not raise to draw an all-in that it would then fold to', () => {
  const reads = Object.fromEntries(
    Object.entries({
      'fold pre': -5,
      'raise pre': 6,
      'size 3 pre over 2': 8,
      'size 1 pre over 2': -6,
      'size 0 pre over 2': -6,
      'size 2 pre over 2': -6,
    }).map(([name, shift]) => [name, [shift, 0.005]]),
  );
  const known = { stacks, reads, winnings: -200 };
  for (const hole of ['Ac8d', 'Kc9d', 'Ac7d', 'QcTd']) {
    const raises = (player) => frequencyOf(optionsFor(hole, { ...player, moves: ['raise 30'] }), 'raise');
    const folds = frequencyOf(
      optionsFor(hole, { ...known, moves: ['raise 30', 'raise 120', 'raise 1000'] }),
      'fold',
    );
    expect(raises(known) * folds, hole).toBeLessThanOrEqual(raises({ stacks }));
  }
});

test('reads from small pots do not carry into whole stacks', () => {
  const bully = {
    name: 'bully',
    decide({ legal, potSize, bigBlind }) {
      if (potSize > 14 * bigBlind) return { action: 'fold' };
      return legal.raise ? { action: 'raise', amount: legal.raise.min } : { action: 'call' };
    },
  };
  const known = knownAfter(bully, 200);
  const moves = ['raise 25', 'call', 'check', 'bet 30', 'raise 100', 'raise 975'];
  expect(known.winnings).toBeGreaterThan(100);
  expect(frequencyOf(optionsFor('KcTd', { stacks, board: '4h4sQd', moves, ...known }), 'fold')).toBe(1);
});

test('it plays on from the memory of the first release, which has no winnings', () => {
  const view = viewOf({ stacks, moves: ['raise 30'] }, 'AcAd');
  const memory = { seats: [{ hands: 0, reads: { foldPre: [0.4, 0.2], raisePre0: [-0.3, 0.25] } }, null] };
  const { action, details } = shark.decide({ ...contextOf(view, view.legal, createRng(0)), memory });
  expect(action).toBe('raise');
  expect(details.value).toBeGreaterThan(3);
});

const NO_EVIDENCE = { other: [0, 0.3] };

test.each([
  [
    'KsQd',
    'Kd7s2c4hJd',
    ['raise 25', 'call', 'check', 'bet 30', 'call', 'check', 'bet 60', 'call', 'bet 160'],
  ],
  ['9c8c', 'Tc7d2s', ['raise 25', 'call', 'check']],
  ['Ac9d', undefined, ['raise 25', 'raise 90']],
])('with no evidence, %s plays as it does against a stranger', (hole, board, moves) => {
  const mixWith = (reads) =>
    optionsFor(hole, { stacks, board, moves, reads, winnings: 300 }).map(({ move, frequency }) => [
      move,
      frequency,
    ]);
  expect(mixWith(NO_EVIDENCE)).toEqual(mixWith({}));
});

test('no read or prize makes it limp with ten big blinds', () => {
  const known = { reads: { ...NO_EVIDENCE, 'raise pre': [2, 0.01] }, winnings: 300 };
  expect(shareOf({ stacks: [100, 100], ...known }, 'call')).toBe(0);
  expect(shareOf({ stacks: [300, 100, 100], moves: ['fold'], prizes: [65, 35] }, 'call')).toBe(0);
});

test('it plays the river for places however much it has lost', () => {
  const moves = ['raise 25', 'call', 'fold', ...Array(4).fill('check'), 'bet 375'];
  const pose = { stacks: [400, 400, 20], prizes: [50, 50, 0], board: 'Kd7s2c4hJd', moves };
  expect(frequencyOf(optionsFor('JcTh', { ...pose, reads: NO_EVIDENCE, winnings: -200 }), 'fold')).toBe(1);
});

test.each([
  { hands: 0 },
  { hands: 0, reads: null },
  { hands: 0, reads: { 'raise pre': ['a', 1], 'fold pre': [1e300, 0.1], foldPre: 7 } },
  { hands: 0, reads: NO_EVIDENCE, winnings: 'x' },
])('the damaged memory %j is passed over', (known) => {
  const view = viewOf({ stacks, moves: ['raise 30'] }, 'AcAd');
  const { action, details } = shark.decide({
    ...contextOf(view, view.legal, createRng(0)),
    memory: { seats: [known] },
  });
  expect(action).toBe('raise');
  expect(details.value).toBeGreaterThan(3);
});

test('a server’s shark, which learns later, learns the same', () => {
  let [now, later] = [shark.initialMemory, shark.initialMemory];
  function onHandEnd(memory, summary) {
    later = noteHand(summary.view.handNumber % 3 === 0 ? learnNotedHands(later) : later, summary);
    return (now = shark.onHandEnd(memory, summary));
  }
  simulate({ strategies: [{ ...shark, onHandEnd }, 'lag', 'calling-station'], hands: 30, seed: 1 });
  expect(JSON.stringify(later)).not.toContain('calling-station');
  expect(Object.keys(now.seats[2].reads).length).toBeGreaterThan(30);
  expect(learnNotedHands(later)).toEqual(now);
});

test.each([[7], ['text'], [[null, { log: 3 }]]])(
  'a server’s shark leaves out damaged notes: %j',
  (unlearned) => {
    expect(learnNotedHands({ seats: [], unlearned })).toEqual({ seats: [] });
  },
);
