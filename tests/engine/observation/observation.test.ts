import { expect, test } from 'vitest';
import { createRng, scriptedStrategy, simulate } from '../../../src/engine';
import { resolveStrategy } from '../../../src/engine/bots/built-in';
import { ARCHETYPES } from '../../support/archetypes';
import { pick } from '../../support/random-play';
import { caller, setUp } from '../../support/table';

/** One scripted hand with the button on the last seat. Gives each seat's stats. */
async function statsAfter(scripts, cards) {
  const seats = scripts.map((moves) => scriptedStrategy(moves.split(', ')));
  const table = setUp({
    seats,
    delay: { min: 2000, max: 2000 },
    spectatorPacing: false,
    beforeHand: () => ({ button: seats.length - 1, cards }),
  });
  await table.playHands(1);
  return table.view().seats.map(({ stats }) => stats);
}

test('opens, limps, three-bets, c-bets and folds to them are counted', async () => {
  const [small, big, limper, opener] = await statsAfter([
    'raise 120, bet 100',
    'fold',
    'call, call, fold',
    'raise 40, fold',
  ]);
  expect(small).toMatchObject({
    hands: 1,
    wins: 1,
    vpip: 1,
    pfr: 1,
    threeBet: 1,
    cBet: 1,
    aggressionFactor: 1,
    wentToShowdown: 0,
  });
  expect(big).toMatchObject({ losses: 1, vpip: 0, threeBet: 0, foldToThreeBet: 0 });
  expect(limper).toMatchObject({
    vpip: 1,
    pfr: 0,
    limp: 1,
    foldToCBet: 1,
    foldToBet: 1,
    decisionTimes: { fold: 2, call: 2, raise: 0 },
  });
  expect(opener).toMatchObject({ pfr: 1, limp: 0, threeBet: 0, foldToThreeBet: 1 });
});

test('a big blind who checks has not entered the pot, and one who folds for free has made a mistake', async () => {
  const [, big] = await statsAfter(['call, check', 'check, fold', 'fold']);
  expect(big).toMatchObject({ vpip: 0, skill: { freeFolds: 50, mistakes: 50 } });
});

test('a call far off the odds counts once the cards are known, and a cooler does not', async () => {
  const callsDown = async (hole) => {
    const cards = { hole: ['AsAh', hole], board: 'KdQc9h5s4d' };
    return (await statsAfter(['check, check, check, bet 990', 'call, check, check, call'], cards))[1];
  };
  expect(await callsDown('7c2h')).toMatchObject({
    wentToShowdown: 1,
    wonAtShowdown: 0,
    skill: { badCalls: 25 },
  });
  expect((await callsDown('KsJh')).skill.badCalls).toBe(0);
});

test('a time-out is a mistake, and a human is classified once there are hands enough', async () => {
  const table = setUp({
    seats: ['human', caller],
    stack: 100_000,
    timer: { human: 5 },
    beforeHand: () => ({ button: 0 }),
  });
  await table.until(() => table.records.length);
  expect(table.view().seats[0]).toMatchObject({
    stats: { timeouts: 1, skill: { timeouts: 100 } },
    classification: { archetype: null },
  });
  await table.playHands(40);
  expect(table.view().seats[0].classification.archetype).toBe('calling-station');
});

test.each(ARCHETYPES)(
  '%s is named at least 85 times in 100 after 200 hands, under any name and in any company',
  (id) => {
    const rng = createRng(id);
    const disguised = { ...resolveStrategy(id), name: 'someone' };
    const named = Array.from({ length: 40 }, () => {
      const strategies = [disguised, ...Array.from({ length: 5 }, () => pick(rng, ARCHETYPES))];
      return simulate({ strategies, hands: 198, seed: rng() }).players[0].classification.archetype;
    });
    expect(named.filter((archetype) => archetype === id).length / 40).toBeGreaterThanOrEqual(0.85);
  },
);

test('monster-tag has no moods', async () => {
  const cards = { hole: ['AsAh', 'KsKh'], board: '2c7d9h3sJc' };
  const table = setUp({ seats: ['monster-tag', 'maniac'], beforeHand: () => ({ cards }) });
  await table.playHands(1);
  expect(table.view().seats.map(({ mood }) => mood)).toEqual(['neutral', 'tilted']);
});
