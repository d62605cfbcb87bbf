import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyMove, createRng, legalMoves, startHand } from '../../../src/engine';
import { followBets } from '../../../src/engine/hand/street-bets';
import { randomMove, randomOptions, VARIANTS } from '../../support/random-play';
import { play } from './play';

function randomStates(variant, seed) {
  const rng = createRng(seed);
  const states = [startHand(randomOptions(variant, rng), rng)];
  for (let legal; (legal = legalMoves(states.at(-1)));)
    states.push(applyMove(states.at(-1), randomMove(legal, rng)));
  return states;
}

const logOf = ({ log, recent }) => [...log, ...recent];

function expectChipsOf(hand) {
  const { players, setup } = hand;
  const stacks = [...setup.stacks];
  const chips = followBets(logOf(hand), players.length, (event, added) => {
    if (event.type !== 'street') stacks[event.seat] += event.type === 'award' ? event.amount : -added;
  });
  expect(stacks).toEqual(players.map(({ stack }) => stack));
  expect(chips.committed).toEqual(players.map(({ committed }) => committed));
  expect(chips.dead).toBe(hand.dead);
  expect(chips.streets).toBe(hand.dealt);
  // The engine gathers the last street's bets, which the log does not tell.
  if (hand.phase === 'betting') expect(chips.bets).toEqual(players.map(({ bet }) => bet));
}

test.each(VARIANTS)("the log of %s gives the engine's own chips after every move", (variant) => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => randomStates(variant, seed).forEach(expectChipsOf)),
    { seed: 1, numRuns: 150 },
  );
});

test('a visitor sees what each event adds, and the bet that its player had before it', () => {
  const seen = [];
  followBets(logOf(play([100, 100], 'raise 30, fold')), 2, (event, added, { bets }) => {
    if (added !== 0) seen.push({ type: event.type, added, before: bets[event.seat] });
  });
  expect(seen).toEqual([
    { type: 'post', added: 5, before: 0 },
    { type: 'post', added: 10, before: 0 },
    { type: 'action', added: 25, before: 5 },
    { type: 'return', added: -20, before: 30 },
  ]);
});
