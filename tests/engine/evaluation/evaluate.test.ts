import { describe, expect, test } from 'vitest';
import { cardCode, createRng, evaluateHand, rank7, startHand } from '../../../src/engine';
import { expectRefusal } from '../../support/errors';
import { best, compare, high, low, ORDERS } from './brute-force';

test.each([
  ['Ah 9d', '2c 4s 7h Jd Kc', 'High card, ace', 'Ah Kc Jd 9d 7h'],
  ['6h 6d', '2c 4s 7h Jd Kc', 'Pair of sixes', '6h 6d Kc Jd 7h'],
  ['Kh 9d', '9c 4s 4h 2d Kc', 'Two pair, kings and nines', 'Kh Kc 9d 9c 4s'],
  ['7d 7s', '2c 4s 7h Jd Kc', 'Three of a kind, sevens', '7s 7h 7d Kc Jd'],
  ['Ah 2d', '3c 4s 5h Kd Kc', 'Straight, five high', '5h 4s 3c 2d Ah'],
  ['Ah 2h', '9h 4h Jh Ad As', 'Flush, ace high', 'Ah Jh 9h 4h 2h'],
  ['Kh Kd', 'Kc 4s 4h 4d 2c', 'Full house, kings full of fours', 'Kh Kd Kc 4s 4h'],
  ['3h 3d', '3c 3s 9h 9d Tc', 'Four of a kind, threes', '3s 3h 3d 3c Tc'],
  ['9c Td', '5c 6c 7c 8c Ac', 'Straight flush, nine high', '9c 8c 7c 6c 5c'],
  ['As Ks', 'Qs Js Ts 9s 2d', 'Royal flush', 'As Ks Qs Js Ts'],
  ['Qs Qd', '', 'Pair of queens', 'Qs Qd'],
])('%s on %s is %s', (hole, board, description, cards) => {
  expect(evaluateHand({ hole, board })).toMatchObject({ description, cards: cards.split(' ') });
});

test('lows are named by their ranks, and a nine is no low', () => {
  const hiLo = (hole) => evaluateHand({ variant: 'omaha-hi-lo', hole, board: '3c 5d 7h Kd Ks' });
  expect(hiLo('As 2s Kh Qd')).toMatchObject({
    category: 'three-of-a-kind',
    low: { description: '7-5-3-2-A low' },
  });
  expect(hiLo('As 9s Kh Qd').low).toBeUndefined();
  expect(evaluateHand({ variant: 'razz', hole: 'As 2s 3s 4s 5s Kd Kh' }).description).toBe('5-4-3-2-A low');
});

test('rank7 gives the value that evaluateHand does', () => {
  const rng = createRng(1);
  for (let i = 0; i < 3000; i++) {
    const { deck } = startHand({ stacks: [9, 9], bigBlind: 2 }, rng);
    expect(rank7([...deck.hole[0], ...deck.board].map(cardCode))).toBe(
      evaluateHand({ hole: deck.hole[0], board: deck.board }).value,
    );
  }
});

describe.each([
  ['holdem', {}, ORDERS.standard],
  ['short-deck', {}, ORDERS.short],
  ['short-deck', { tripsBeatStraight: true }, ORDERS.shortTrips],
  ['omaha', {}, ORDERS.standard],
  ['omaha-5', {}, ORDERS.standard],
  ['omaha-hi-lo', {}, ORDERS.standard],
  ['stud-hi-lo', {}, ORDERS.standard],
  ['razz', {}, null],
])('%s %j', (variant, options, order) => {
  /** Both must put the hands in the same order, ties included. */
  function expectSameOrder(pairs) {
    pairs.sort((a, b) => a.value - b.value);
    for (let i = 1; i < pairs.length; i++) {
      expect(Math.sign(compare(pairs[i].plain, pairs[i - 1].plain))).toBe(
        Math.sign(pairs[i].value - pairs[i - 1].value),
      );
    }
  }

  test('agrees with brute force on the order, the category and the five cards', () => {
    const rng = createRng(variant);
    const rate = order ? (five) => high(five, order) : low;
    const highs = [];
    const lows = [];
    for (let i = 0; i < 2500; i++) {
      const { deck } = startHand({ variant, stacks: [9, 9], bigBlind: 2 }, rng);
      const [hole, board] = [deck.hole[0], deck.board.slice(0, 3 + (i % 3))];
      const omaha = variant.startsWith('omaha');
      const ours = evaluateHand({ variant, hole, board, ...options });
      const plain = best(hole, board, omaha, rate);
      expect(rate(ours.cards)).toEqual(plain);
      expect(ours.category).toBe((order ?? ORDERS.standard)[Math.abs(plain[0])]);
      if (omaha) expect(ours.cards.filter((card) => hole.includes(card))).toHaveLength(2);
      highs.push({ value: ours.value, plain });

      if (!variant.endsWith('hi-lo')) continue;
      const plainLow = best(hole, board, omaha, low);
      expect(ours.low && low(ours.low.cards)).toEqual(
        plainLow[0] === 0 && plainLow[1] >= -8 ? plainLow : undefined,
      );
      if (ours.low) lows.push({ value: ours.low.value, plain: plainLow });
    }
    expectSameOrder(highs);
    expectSameOrder(lows);
  });
});

test('cards that cannot be a hand are named', () => {
  expectRefusal(() => evaluateHand({ hole: 'AsKd', board: 'As2c3c' }), 'duplicate-card', 'As');
  expectRefusal(() => evaluateHand({ hole: 'AsKd', variant: 'omaha' }), 'invalid-card', '4 cards', 'As Kd');
  expectRefusal(() => evaluateHand({ hole: 'As2d', variant: 'short-deck' }), 'invalid-card', '2d');
  expectRefusal(() => evaluateHand({ hole: 'AsKd', variant: 'canasta' }), 'invalid-option', 'canasta');
});
