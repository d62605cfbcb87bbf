import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatHandHistory, parseHandHistory } from '../../src/engine';
import { winningHandOf } from '../../src/engine/table/outcome';
import { framesOf, viewOfFrame } from '../../src/engine/history/views';
import { FORMATS } from '../support/records';
import { files, load, logs } from './corpus';

const only = (text) => parseHandHistory(text).hands[0];

/** Each award as the replayer has it at the moment when it is paid. */
function replayed(record) {
  const frames = framesOf(record);
  return frames.flatMap((frame, at) => {
    const start = frames[at - 1]?.log.length ?? 0;
    if (frame.log.at(-1)?.type !== 'award') return [];
    const view = viewOfFrame(record, frame, 'all', false);
    return view.log.slice(start).map((award) => ({
      name: record.players[award.seat].name,
      amount: award.amount / record.scale,
      pot: award.pot,
      half: award.half,
      board: award.board ?? 0,
      cashOut: award.cashOut ?? false,
      onFelt: view.board.join(' '),
      ...winningHandOf(view, award),
    }));
  });
}

const CATEGORIES = [
  [/straight flush|royal/i, 'straight-flush'],
  [/four of/, 'four-of-a-kind'],
  [/full house/, 'full-house'],
  [/flush/, 'flush'],
  [/straight/, 'straight'],
  [/three of/, 'three-of-a-kind'],
  [/two pair/, 'two-pair'],
  [/pair/, 'pair'],
  [/./, 'high-card'],
];

const ranksIn = ({ cards }) => cards.map(([rank]) => rank).join();

describe.skipIf(logs.length === 0)('the awards of the sites’ own logs', () => {
  test.each(logs.filter((path) => path.endsWith('.txt')))('%s is told as its summary tells it', (path) => {
    const text = readFileSync(path, 'utf8');
    const record = only(text);
    const awards = replayed(record);
    const summary = text.slice(text.indexOf('*** SUMMARY'));
    const boards = [...summary.matchAll(/Board \[(.*)\]/g)].map(([, cards]) => cards);

    const lines = [...text.matchAll(/^(\S+) (collected|cashed out the hand for) \D?([\d.]+)(.*)/gm)];
    expect(awards).toMatchObject(
      lines.map(([, name, verb, amount, rest]) => ({
        name,
        cashOut: verb !== 'collected',
        amount: Number(amount),
        pot: rest.includes('side') ? Number(/pot-(\d)/.exec(rest)?.[1] ?? 1) : 0,
      })),
    );
    for (const { name, board, onFelt, half, hand, cashOut } of awards) {
      expect(onFelt).toBe(boards[board] ?? '');
      const fates = new RegExp(`^Seat \\d+: ${name} .*showed \\[.*\\] and (.*)`, 'm').exec(summary)?.[1];
      const fate = fates?.split(/, and (?=won|lost)/)[board];
      expect(hand !== undefined).toBe(!cashOut && fate !== undefined);
      if (!hand) continue;
      expect(fate).toMatch(/^won/);
      if (half === 'low' || record.variant === 'razz')
        expect(fate.toLowerCase()).toContain(`lo: ${ranksIn(hand).toLowerCase()}`);
      else expect(hand.category).toBe(CATEGORIES.find(([words]) => words.test(fate))[1]);
    }
  });

  test.each([
    ['29', ['Player2 high', 'Player2 low', 'Player1 high', 'Player2 low', 'Player9 high', 'Player9 low']],
    ['31', ['Player3 high', 'Player5 low']],
    ['39', ['Player1 high', 'Player1 low']],
  ])('log %s credits each half to its own hand', (number, halves) => {
    const path = logs.find((log) => log.includes(`${number}-agpl`));
    expect(replayed(only(readFileSync(path, 'utf8'))).map(({ name, half }) => `${name} ${half}`)).toEqual(
      halves,
    );
  });

  test.each(logs)('%s is told alike after every format', (path) => {
    const record = only(readFileSync(path, 'utf8'));
    for (const format of FORMATS)
      expect(replayed(only(formatHandHistory([record], format)))).toEqual(replayed(record));
  });

  test.each(files.filter((file) => /agpl|generated-.*8/.test(file)))(
    'the pots and halves of %s are found again from a site’s text',
    (file) => {
      const records = load(file)
        .hands.map(({ record }) => record)
        .filter((record) => record?.complete && !record.repeatedCards);
      const { hands } = parseHandHistory(formatHandHistory(records, 'pokerstars'));
      expect(hands.map(replayed)).toEqual(records.map(replayed));
    },
    60_000,
  );
});
