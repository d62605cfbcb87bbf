import { expect, test } from 'vitest';
import { createTournamentStore, runTournament } from '../../src/stores';

const OPTIONS = { players: ['maniac', 'maniac'], seed: 1, maxGames: 6 };

test('firstGame numbers the first game, and is not reported as unknown', async () => {
  const errors = [];
  const { games } = await runTournament({ ...OPTIONS, firstGame: 5, onError: (error) => errors.push(error) });
  expect(games.map(({ game }) => game)).toEqual([5, 6]);
  expect(errors).toEqual([]);
});

test.each([{ recoveryId: 5 }, { recoveryId: 5, firstGame: 5 }])('%o means firstGame', async (names) => {
  const expected = await runTournament({ ...OPTIONS, firstGame: 5 });
  expect(await runTournament({ ...OPTIONS, ...names })).toEqual(expected);
});

test('firstGame and recoveryId may not disagree', () => {
  expect(() => createTournamentStore({ ...OPTIONS, firstGame: 5, recoveryId: 4 })).toThrow(
    'recoveryId must be left out, or the same as firstGame (5), which is its new name, but is 4.',
  );
});

test('a bad firstGame is refused by that name', () => {
  expect(() => createTournamentStore({ ...OPTIONS, firstGame: 0 })).toThrow(/^firstGame must be/);
});
