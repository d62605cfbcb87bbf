import { expect, test } from 'vitest';
import { createRng, startHand } from '../../src/engine';
import { keyFromSeed, stream } from '../../src/engine/rng';
import { expectRefusal } from '../support/errors';

const take = (rng) => Array.from({ length: 4 }, rng);
const options = { stacks: [100, 100], bigBlind: 2 };

test('a seed gives the same numbers again, and another seed gives others', () => {
  expect(take(createRng(7))).toEqual(take(createRng(7)));
  expect(take(createRng(7))).not.toEqual(take(createRng(8)));
  expect(take(createRng(0.5))).not.toEqual(take(createRng(0)));
});

test('the first card of consecutive streams is uniform over the deck', () => {
  const counts = new Map();
  const hands = 26_000;
  for (let hand = 0; hand < hands; hand++) {
    const [card] = startHand(options, stream(keyFromSeed(1), 2, hand)).players[0].cards;
    counts.set(card, (counts.get(card) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce(
    (sum, count) => sum + (count - hands / 52) ** 2 / (hands / 52),
    0,
  );
  expect(counts.size).toBe(52);
  // The 99.9th percentile with 51 degrees of freedom.
  expect(chiSquared).toBeLessThan(88);
});

test.each([0, 0.5, 0.999, 1])('an rng that always gives %d still deals distinct cards', (value) => {
  const { deck } = startHand(options, () => value);
  expect(new Set([...deck.board, ...deck.hole.flat()]).size).toBe(9);
});

test('an rng or a seed that is no such thing is named', () => {
  expectRefusal(() => startHand(options, () => 7), 'invalid-option', 'rng', '7');
  expectRefusal(() => createRng(NaN), 'invalid-option', 'seed', 'NaN');
});
