import { expect, test } from 'vitest';
import { formatHandHistory, parseHandHistory, replayHand } from '../../../src/engine';
import { createRng } from '../../../src/engine/rng';
import { framesOf } from '../../../src/engine/history/views';
import { FORMATS } from '../../support/records';
import { caller, setUp } from '../../support/table';
import { CASH_OUT, quartered, TWICE } from './payouts';

const only = (text) => parseHandHistory(text).hands[0];
const awardsOf = ({ awards, players }) =>
  awards
    .map(({ player, ...rest }) => JSON.stringify([players[player].name, Object.entries(rest).sort()]))
    .sort();

test('a site’s payments have their halves in the record', () => {
  expect(only(quartered()).awards.map(({ half }) => half)).toEqual(['high', 'low', 'low']);
});

test('a site’s payments have their boards in the record', () => {
  expect(only(TWICE).awards.map(({ board }) => board)).toEqual([0, 0, 1, 1]);
});

test('one payment for both halves stays one in the record', () => {
  expect(only(quartered(['Cy collected 151', 'Di collected 50'])).awards).toEqual([
    { player: 2, amount: 151, pot: 0, half: null },
    { player: 3, amount: 50, pot: 0, half: 'low' },
  ]);
});

test('a replay ends on the first board', () => {
  expect(replayHand(only(TWICE)).at(-1).board).toEqual(['2c', '7d', '9h', 'Js', '3c']);
});

test.each(FORMATS)('halves, boards and cash-outs come back from %s', (format) => {
  for (const record of [quartered(), TWICE, CASH_OUT].map(only))
    expect(awardsOf(only(formatHandHistory([record], format)))).toEqual(awardsOf(record));
});

test('PokerStars text sums up each board by its own hand', () => {
  expect(formatHandHistory([only(TWICE)], 'pokerstars')).toContain(
    'Di showed [Ks Kd] and lost with pair of kings, and won (118) with three of a kind, kings\n',
  );
});

test('PokerStars text does not sum up a cash-out as a win', () => {
  expect(formatHandHistory([only(CASH_OUT)], 'pokerstars')).toContain('Di showed [Ks Kd] (cashed out)\n');
});

test.each(['[Kc Kh Kd Ks] [Kc]', '[Kc] [8d]', '[]'])(
  'a second board of %s is still paid in full',
  (cards) => {
    const record = only(TWICE.replace('[Kc 8d 4h 5s] [Th]', cards));
    expect(
      framesOf(record)
        .at(-1)
        .players.map(({ stack }) => stack),
    ).toEqual([100, 59, 60, 118]);
  },
);

test.each(['omaha-hi-lo', 'stud-hi-lo'])(
  'the halves of %s are found again from a site’s text',
  async (variant) => {
    const rng = createRng(variant);
    const table = setUp({
      variant,
      seed: 1,
      seats: Array.from({ length: 6 }, (_, i) => ({
        name: `Player ${i}`,
        strategy: i % 2 ? caller : 'random',
      })),
      delay: 'instant',
      beforeHand: () => ({ stacks: Array.from({ length: 6 }, () => 1 + Math.floor(rng() ** 2 * 300)) }),
    });
    await table.playHands(60);
    const sideLows = table.records.flatMap(({ awards }) =>
      awards.filter(({ pot, half }) => pot && half === 'low'),
    );
    expect(sideLows.length).toBeGreaterThan(20);
    for (const format of ['pokerstars', 'ohh']) {
      const { hands } = parseHandHistory(formatHandHistory(table.records, format));
      expect(hands.map(awardsOf)).toEqual(table.records.map(awardsOf));
    }
  },
);
