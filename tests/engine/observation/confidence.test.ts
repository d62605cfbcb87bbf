import { expect, test } from 'vitest';
import { simulate } from '../../../src/engine';
import { ARCHETYPES } from '../../support/archetypes';

/** What a HUD says of each bot after 36 hands, beside whether it named the right type. */
const verdicts = Array.from({ length: 80 }, (_, seed) => {
  const strategies = Array.from({ length: 6 }, (_, seat) => ARCHETYPES[(seed + seat) % ARCHETYPES.length]);
  return simulate({ strategies, hands: 36, seed }).players.map(({ classification }, seat) => ({
    confidence: classification.confidence,
    isRight: classification.archetype === strategies[seat],
  }));
}).flat();

test.each([
  [0, 0.6],
  [0.6, 0.85],
  [0.85, 1],
])('a type that is named with a confidence from %f to %f is right at least that often', (least, most) => {
  const named = verdicts.filter(({ confidence }) => confidence > least && confidence <= most);
  const claimed = named.reduce((sum, { confidence }) => sum + confidence, 0);
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter(({ isRight }) => isRight).length).toBeGreaterThanOrEqual(claimed);
});
