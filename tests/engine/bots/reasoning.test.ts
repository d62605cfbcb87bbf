import { expect, test } from 'vitest';
import { simulate } from '../../../src/engine';
import { resolveStrategy } from '../../../src/engine/bots/built-in';
import { startingStrength } from '../../../src/engine/equity/analysis/starting-hands';
import { codesOf } from '../../../src/engine/cards/card';
import { createRng } from '../../../src/engine/rng';

/** Each decision of a bot over some hands, with the context that it was made in. */
function decisionsOf(id, variant, hands = 60) {
  const bot = resolveStrategy(id);
  const made = [];
  const decide = (context, analysis) => {
    made.push({ ...bot.decide(context, analysis), context });
    return made.at(-1);
  };
  simulate({ strategies: [{ ...bot, decide }, 'lag', 'calling-station'], variant, hands });
  return made;
}

const isFirst = ({ context }) => context.round === 'preflop' || context.round === 'third';

test.each(['holdem', 'omaha', 'razz'])(
  'in %s no bot passes its own rating off as a percentage',
  (variant) => {
    const later = ['bill', 'tilt', 'lag']
      .flatMap((id) => decisionsOf(id, variant, 30))
      .filter((made) => !isFirst(made));
    expect(later.length).toBeGreaterThan(30);
    expect(later.map(({ reasoning }) => reasoning).filter((text) => text.includes('%'))).toEqual([]);
  },
);

// A bot places a start of over two cards among 600 others, which has a standard error of two points.
test.each([
  ['holdem', 2.5],
  ['omaha', 6],
  ['stud', 6],
  ['razz', 6],
])('in %s the top share that a bot names is that of the hands it ranks higher', (variant, error) => {
  const rng = createRng(variant);
  const starts = decisionsOf('lag', variant).filter(isFirst);
  const deal = () => {
    const cards = new Set();
    while (cards.size < starts[0].context.holeCards.length) cards.add(Math.floor(rng() * 52));
    return [...cards];
  };
  const strengths = Array.from({ length: 3000 }, () => startingStrength(variant, deal()));
  for (const { reasoning, context } of starts) {
    const own = startingStrength(variant, codesOf(context.holeCards));
    const better = strengths.filter((strength) => strength > own).length / 30;
    const [, top] = reasoning.match(/the top (\d\d?)% of/);
    expect(Math.abs(top - better), reasoning).toBeLessThan(error);
  }
});

test('Bill folds to a bet just when his rating is under the one that he wants', () => {
  const faced = decisionsOf('bill', 'holdem', 900).filter(
    (made) => !isFirst(made) && made.context.legal.call > 0,
  );
  expect(faced.length).toBeGreaterThan(30);
  for (const { action, reasoning } of faced) {
    const [rating, wanted] = reasoning.match(/\d+(?= out of| to call)/g).map(Number);
    expect(action === 'fold', reasoning).toBe(rating < wanted);
  }
});
