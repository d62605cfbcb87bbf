import { expect, test } from 'vitest';
import { createRng } from '../../../src/engine';
import { betRequest } from '../../../src/engine/tournament/botpoker';
import { runTournament } from '../../../src/stores';
import { sum } from '../../support/random-play';
import { caller, folder, setUp, silent } from '../../support/table';

const pairsOf = (sidepots) => sidepots.map(({ minChipsBet, pot }) => [minChipsBet, pot]);

/** The layers that a bot would be sent after these moves, at blinds of 5 and 10 with the button on seat 0. */
async function sentAfter(stacks, moves, config = {}) {
  const left = moves.map((move) =>
    typeof move === 'number' ? { action: 'raise', amount: move } : { action: move },
  );
  let asked = 0;
  const scripted = { name: 'scripted', decide: () => left[asked++] ?? silent.decide() };
  const table = setUp({
    seats: stacks.map((stack) => (stack === 0 ? null : scripted)),
    beforeHand: () => ({ button: 0, stacks }),
    ...config,
  });
  await table.until(() => asked > moves.length);
  expect(table.errors).toEqual([]);
  return pairsOf(betRequest(table.view(), {}).sidepots);
}

// prettier-ignore
test.each([
  ['none while nobody is all-in', [500, 500, 500], [30], {}, []],
  [
    'one for each level of bet, with the part that is not yet called',
    [500, 500, 270, 500, 500, 500], ['fold', 'call', 30, 'call', 'fold', 270], {},
    [[5, 25], [10, 20], [30, 60], [270, 240]],
  ],
  [
    'a layer for a folded bet',
    [100, 500, 500, 500], ['call', 100, 'fold', 'call', 'call'], {},
    [[5, 20], [100, 285]],
  ],
  ['a layer for the antes', [100, 500, 500, 500], ['fold', 99], { ante: 1 }, [[1, 4], [6, 15], [11, 10], [100, 89]]],
  ['layers from a short blind on', [500, 500, 7], [], {}, [[5, 10], [7, 2]]],
  ['layers from a short ante on', [2, 500, 500], [], { ante: 3 }, [[2, 6], [8, 12], [13, 5]]],
  ['one layer where those who bet are level', [100, 500, 500, 500], ['fold', 100, 'call', 'call'], {}, [[100, 300]]],
  ['the layers from before the call that levels every player', [100, 500, 500], [100, 'call', 'call'], {}, [[10, 30], [100, 180]]],
  ['the same beside an empty seat', [100, 500, 500, 0], [100, 'call', 'call'], {}, [[10, 30], [100, 180]]],
  ['none where the first all-in levels every player', [500, 500, 100], [100, 'call', 'call'], {}, []],
  ['dead money in the first layer', [100, 500, 500], [100], { bigBlindAnte: 10 }, [[5, 25], [10, 10], [100, 90]]],
])('a bot is sent %s', async (_, stacks, moves, config, layers) => {
  expect(await sentAfter(stacks, moves, config)).toEqual(layers);
});

test('the operator sees an uncalled all-in as a layer, until it is handed back', async () => {
  const stop = new AbortController();
  const shover = { name: 'shover', decide: () => ({ action: 'raise', amount: 500 }) };
  const seen = new Set();
  await runTournament({
    players: [shover, folder, folder],
    smallBlinds: [5],
    signal: stop.signal,
    onState({ handProgressiveId, sidepots }) {
      if (handProgressiveId > 1) stop.abort();
      else seen.add(pairsOf(sidepots).join(' '));
    },
  });
  expect([...seen]).toEqual(['', '5,15 10,10 500,490', '5,15 10,10']);
});

test("the operator's layers are the levels of bet, and add up to the pot", async () => {
  const rng = createRng(1);
  const wild = {
    name: 'wild',
    decide: () => ({ action: ['fold', 'call', 'call', 'raise'][Math.floor(rng() * 4)], amount: 120 }),
  };
  const states = [];
  const players = [wild, wild, wild, wild, caller];
  await runTournament({
    players,
    seed: 1,
    maxGames: 10,
    anteFromHand: 2,
    onState: (state) => states.push(state),
  });
  const allIn = states.filter(({ activePlayers }) => activePlayers.some(({ chips }) => chips === 0));
  const uneven = allIn.filter(({ players }) => new Set(players.map(({ chipsBet }) => chipsBet)).size > 1);
  expect(uneven.length).toBeGreaterThan(200);
  for (const { sidepots, players, pot } of uneven) {
    const levels = new Set(players.map(({ chipsBet }) => chipsBet).filter(Boolean));
    expect(sidepots.map(({ minChipsBet }) => minChipsBet)).toEqual([...levels].sort((a, b) => a - b));
    expect(sum(sidepots.map((layer) => layer.pot))).toBe(pot);
  }
});
