import { expect, test } from 'vitest';
import { simulate } from '../../../src/engine';
import { createTournamentStore, runTournament } from '../../../src/stores';
import { createManualClock } from '../../../src/testing';
import { openRoom } from '../../support/room';
import { setUp, shover } from '../../support/table';

const messagesOf = (errors) => errors.map(({ message }) => message);

test('a misspelt option is named once with its likely spelling, and the game is dealt without it', async () => {
  const table = setUp({ bigblind: 50 });
  await table.playHands(1);
  table.stop();
  table.start();
  expect(table.view().bigBlind).toBe(10);
  expect(table.errors).toMatchObject([
    {
      code: 'invalid-option',
      message: '"bigblind" is not an option of a table, and is ignored. Did you mean "bigBlind"?',
    },
  ]);
});

test.each([
  ['big_blind', 'bigBlind'],
  ['smallBlnd', 'smallBlind'],
  ['seat', 'seats'],
  ['varient', 'variant'],
  ['onHandCompleted', 'onHandComplete'],
  ['stacks', 'stack'],
])('%s is taken for %s', (given, meant) => {
  expect(setUp({ [given]: 1 }).errors[0].message).toContain(`Did you mean "${meant}"?`);
});

test('an unknown option that resembles no real one is reported without a suggestion', () => {
  expect(messagesOf(setUp({ rake: 5 }).errors)).toEqual([
    '"rake" is not an option of a table, and is ignored.',
  ]);
});

test('a component’s props, data attributes and unset options are not reported as misspelt', () => {
  expect(setUp({ theme: 'midnight', 'data-testid': 'table', rake: undefined }).errors).toEqual([]);
});

test('configure names a misspelt option, and applies the rest', () => {
  const table = setUp({}, false);
  table.configure({ bigBlind: 20, antee: 2 });
  expect(table.view().bigBlind).toBe(20);
  expect(messagesOf(table.errors)).toEqual([expect.stringContaining('Did you mean "ante"?')]);
});

test('a tournament names its misspelt options, live and headless', async () => {
  const errors = [];
  const config = { players: [shover, shover], buyin: 100, seed: 1, onError: (error) => errors.push(error) };
  createTournamentStore({ ...config, clock: createManualClock() })
    .getState()
    .start();
  await runTournament(config);
  expect(messagesOf(errors)).toEqual(Array(2).fill(expect.stringContaining('Did you mean "buyIn"?')));
});

test('a room names its own misspelt options and its tables’', () => {
  const room = openRoom({ schedular: {}, tables: [{ id: 'low', stoploss: 5, maxBotsPerTable: 2 }] });
  expect(messagesOf(room.errors)).toEqual([
    '"schedular" is not an option of a room, and is ignored. Did you mean "scheduler"?',
    '"stoploss" is not an option of the table "low", and is ignored. Did you mean "stopLoss"?',
  ]);
});

test('a tournament does not suggest an option that it would refuse', async () => {
  const errors = [];
  await runTournament({ players: [shover, shover], bigblind: 50, onError: (error) => errors.push(error) });
  expect(messagesOf(errors)).toEqual(['"bigblind" is not an option of a tournament, and is ignored.']);
});

test('a simulation and a room’s configure report misspelt options', () => {
  const room = openRoom();
  room.configure({ botsenabled: false });
  simulate({
    strategies: ['tag', 'nit'],
    hands: 2,
    varient: 'razz',
    onError: (error) => room.errors.push(error),
  });
  expect(messagesOf(room.errors)).toEqual([
    expect.stringContaining('"botsEnabled"?'),
    expect.stringContaining('"variant"?'),
  ]);
});
