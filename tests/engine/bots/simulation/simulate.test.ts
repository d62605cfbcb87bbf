import { expect, test } from 'vitest';
import { simulate, simulateInSteps } from '../../../../src/engine';
import { expectRefusal } from '../../../support/errors';
import { sum } from '../../../support/random-play';
import { caller, folder, shover } from '../../../support/table';

test('a bot that always folds loses exactly 75 bb/100 to one that always raises', () => {
  expect(simulate({ strategies: [folder, shover], hands: 100 }).players).toMatchObject([
    { name: 'folder', bb100: -75, ci95: 0, stats: { vpip: 0 } },
    { name: 'shover', bb100: 75 },
  ]);
});

test('each deal is played from every seat, so equal bots tie exactly, on stacks of 100 big blinds', () => {
  const stacks = new Set();
  const spy = {
    name: 'spy',
    decide: ({ stack, view, legal, round, bigBlind }) => (
      round === 'preflop' && stacks.add((stack + view.seats[legal.seat].bet) / bigBlind),
      { action: 'call' }
    ),
  };
  const { hands, players } = simulate({ strategies: [spy, caller, caller], hands: 100 });
  expect(hands).toBe(102);
  for (const { bb100 } of players) expect(bb100).toBeCloseTo(0, 9);
  expect([...stacks]).toEqual([100]);
});

test('all-ins count by equity, so playing only aces against any two wins about 85% of those pots', () => {
  let pots = 0;
  const aces = {
    name: 'aces',
    decide: ({ holeCards, amountToCall }) => {
      const plays = holeCards.every(([rank]) => rank === 'A');
      if (plays && amountToCall > 5000) pots++;
      return { action: plays ? 'call' : 'fold' };
    },
  };
  const hands = 8000;
  const { bb100 } = simulate({ strategies: [aces, shover], hands }).players[0];
  const perPot = ((bb100 * hands) / 100 + 0.75 * (hands - pots)) / pots;
  expect(pots).toBeGreaterThan(20);
  // Real run-outs would scatter this by 12 big blinds.
  expect(Math.abs(perPot - 70.4)).toBeLessThan(2.5);
});

test('the winnings sum to nothing, a seed repeats them, and the interval covers what other seeds find', () => {
  const run = (seed) => simulate({ strategies: ['tag', 'maniac', 'bill'], hands: 600, seed }).players;
  expect(run(1)).toEqual(run(1));
  const runs = Array.from({ length: 40 }, (_, seed) => run(seed));
  for (const players of runs) expect(sum(players.map(({ bb100 }) => bb100))).toBeCloseTo(0, 6);
  const mean = sum(runs.map(([tag]) => tag.bb100)) / 40;
  const within = (width) => runs.filter(([tag]) => Math.abs(tag.bb100 - mean) < tag.ci95 * width).length;
  expect(within(1)).toBeGreaterThanOrEqual(34);
  expect(within(0.35)).toBeLessThan(30);
});

test('a style is played as named, with no heads-up switch', () => {
  const vpip = (id) => simulate({ strategies: [id, caller], hands: 600 }).players[0].stats.vpip;
  expect(vpip('tight-passive')).toBeLessThan(vpip('heads-up') - 0.25);
});

test('progress rises to the total, and the stepwise form can be left off', () => {
  const seen = [];
  const result = simulate({
    strategies: ['tag', 'lag'],
    hands: 1000,
    onProgress: (progress) => seen.push(progress),
  });
  expect(seen.length).toBeGreaterThan(5);
  expect(seen.at(-1)).toEqual({ ...result, total: 1000 });
  const [first] = simulateInSteps({ strategies: ['tag', 'lag'], hands: 1e9 });
  expect(first).toEqual({ ...seen[0], total: 1e9 });
});

test('a strategy that fails is counted, and one that promises is refused', () => {
  const broken = { name: 'broken', decide: () => ({ action: 'bet', amount: NaN }) };
  const { players } = simulate({ strategies: [caller, broken], hands: 10 });
  expect(players).toHaveLength(2);
  expect(players[0].errors).toBe(0);
  expect(players[1].errors).toBeGreaterThan(0);
  expectRefusal(
    () => simulate({ strategies: ['tag', { name: 'slow', decide: async () => ({}) }], hands: 10 }),
    'strategy-failed',
    'slow',
    'promise',
  );
  expectRefusal(() => simulate({ strategies: ['tag'], hands: 10 }), 'invalid-players', '1');
  expectRefusal(() => simulate({ strategies: ['tag', 'lag'], hands: 0.5 }), 'invalid-option', '0.5');
});
