import { expect, test } from 'vitest';
import { createRng, parseRange } from '../../../src/engine';
import { GAMES } from '../../../src/engine/games/variants';
import { dealRanges } from '../../../src/engine/table/deal-ranges';
import { poseHand, poseView } from '../../../src/testing';

const nameOf = (hands) => hands.map((cards) => [...cards].sort().join('')).join(' ');

/** Every deal with no card twice, and its chance, by going through all the combinations. */
function chancesOf(ranges, dead) {
  let deals = [{ hands: [], weight: 1 }];
  for (const range of ranges) {
    deals = deals.flatMap(({ hands, weight }) =>
      parseRange(range)
        .combos.filter(({ cards }) => !cards.some((card) => [...dead, ...hands.flat()].includes(card)))
        .map((combo) => ({ hands: [...hands, combo.cards], weight: weight * combo.weight })),
    );
  }
  const total = deals.reduce((sum, { weight }) => sum + weight, 0);
  return new Map(deals.map(({ hands, weight }) => [nameOf(hands), weight / total]));
}

test.each([
  [
    'three ranges that block each other',
    ['AA, KK:0.5, AKs', 'AKo:0.25, AA', 'KK, QQ:0.3'],
    ['Qs', 'Kd', '2c'],
    5000,
  ],
  // Nearly every try clashes here, so the deal is found by counting.
  ['ranges that hardly ever fit', ['AsAh, 7c2d:0.000000003, 8c2d:0.000000001', 'AsKs, AhKh:0.5'], [], 80],
])('%s are dealt by their joint chances', (_, ranges, board, count) => {
  const chances = chancesOf(ranges, board);
  const cards = { hole: ranges.map((range) => parseRange(range)), board };
  const rng = createRng(1);
  const seen = new Map();
  for (let deal = 0; deal < count; deal++) {
    const name = nameOf(dealRanges(GAMES.holdem, cards, rng).hole);
    seen.set(name, (seen.get(name) ?? 0) + 1);
  }
  expect([...seen.keys()].filter((name) => !chances.has(name))).toEqual([]);
  let chiSquared = 0;
  for (const [name, chance] of chances)
    chiSquared += ((seen.get(name) ?? 0) - chance * count) ** 2 / (chance * count);
  const freedom = chances.size - 1;
  expect(chiSquared).toBeLessThan(freedom + 4 * Math.sqrt(2 * freedom));
});

test('the first seat is blocked by the second, as much as the second by the first', () => {
  // Aces leave 3 hands of the other range and sevens leave 9, so aces come 1 time in 4. Seat by seat it would be 1 in 2.
  const cards = { hole: [parseRange('AsAh, 7s7h'), parseRange('AA, KcKd, QcQd, AsKs')] };
  const rng = createRng(2);
  const deals = Array.from({ length: 3000 }, () => dealRanges(GAMES.holdem, cards, rng).hole[0][0]);
  expect(deals.filter((card) => card === 'As').length / 3000).toBeCloseTo(1 / 4, 1);
});

test('a posed hand takes ranges, and the rest of the deck goes round them', () => {
  for (let seed = 0; seed < 30; seed++) {
    const { deck } = poseHand({ seed, cards: { hole: ['As', 'AA', null, 'KsKh, KdKc'], board: 'Ks' } });
    expect(new Set([...deck.board, ...deck.hole.flat()]).size).toBe(17);
    expect(deck.hole[0][0]).toBe('As');
    expect(deck.hole[1].join('')).toMatch(/^A[hdc]A[hdc]$/);
    expect(deck.hole[3]).toEqual(['Kd', 'Kc']);
  }
  expect(poseView({ cards: { hole: [{ range: 'Kh Ah' }] } }).seats[0].cards).toEqual(['Ah', 'Kh']);
});

test('short deck deals only the hands that its deck has', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { deck } = poseHand({ seed, variant: 'short-deck', cards: { hole: ['22-66'] } });
    expect(deck.hole[0].join('')).toMatch(/^6.6.$/);
  }
});

test.each([
  [{ hole: ['AA', 'AA', 'AA'] }, 'invalid-range', 'cards.hole[2] cannot all be dealt'],
  [
    { hole: ['AsAh', 'AA'], board: 'Ad' },
    'invalid-range',
    'range cards.hole[1]: each of its hands has a card',
  ],
  [{ hole: [{ combos: [] }] }, 'invalid-range', 'cards.hole[0]: it is empty'],
  [{ hole: [null, 'QQ+, AKx!'] }, 'invalid-range', 'cards.hole[1]: "AKx!" is not part of a range'],
  [{ hole: [{ range: 5 }] }, 'invalid-range', 'cards.hole[0]: range must be a range'],
  [{ hole: [{ rang: 'AA' }] }, 'invalid-range', 'cards.hole[0] must be a range'],
  [{ hole: [{ range: 'AA', weight: 1 }] }, 'invalid-option', 'weight'],
  [{ hole: ['AsKz'] }, 'invalid-card', '"Kz" is not a card'],
  [{ hole: ['AsKsQs'] }, 'invalid-card', 'at most 2 cards'],
  [{ hole: [7] }, 'invalid-card', '7 is not a card'],
  [{ hole: ['AsKs', 'QQ', 'AsJs'] }, 'duplicate-card', 'As'],
])('%j is refused', (cards, code, message) => {
  expect(() => poseHand({ cards })).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test.each(['omaha', 'stud'])('%s takes no range', (variant) => {
  expect(() => poseHand({ variant, cards: { hole: ['QQ+'] } })).toThrow(
    expect.objectContaining({ code: 'unsupported-game', message: expect.stringContaining('2 hole cards') }),
  );
});
