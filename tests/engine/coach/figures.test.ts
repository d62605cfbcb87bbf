import { expect, test } from 'vitest';
import { calculateEquity, cardCode, createRng, rank7, shark } from '../../../src/engine';
import { analyze } from '../../../src/engine/equity/analysis';
import { contextOf } from '../../../src/engine/coach/context';
import { holdingOf, HOLDINGS, holdings } from '../../../src/engine/ranges/holdings';
import { readWeights } from '../../../src/engine/ranges/read';
import { equityAgainst } from '../../../src/engine/bots/shark/range-equity';
import { think } from '../../../src/engine/bots/shark/think';
import { poseView } from '../../../src/testing';
import { adviceFor, faultsIn, turnsIn } from '../../support/coach';
import { sum } from '../../support/random-play';
import { viewOf } from '../../support/shark-spots';
import { realSpots } from '../../support/spots';

const contextFor = (view) => contextOf(view, view.legal, createRng(0));
const rivalsIn = ({ seats }) =>
  seats.slice(1).filter(({ state }) => state === 'playing' || state === 'all-in');
const advise = (view) => adviceFor(view, false);

// `npm run coach` does the same for 1,000 hands, and solves the turns too.
test('no advice contradicts its figures, or speaks of a card to come on the river', async () => {
  const reasons = new Set();
  for (const view of await turnsIn(50, 'test')) {
    const advice = adviceFor(view, view.street === 'river');
    expect(faultsIn(advice, view)).toEqual([]);
    expect(advice.opponents + advice.undecided).toBe(rivalsIn(view).length);
    reasons.add(advice.reasonId);
  }
  expect([...reasons]).toEqual(
    expect.arrayContaining(['price', 'odds', 'value', 'foldFromSeat', 'foldToLaterBets']),
  );
});

test('that check catches a reason that does not fit', () => {
  const view = viewOf(
    { stacks: [1000, 1000], moves: ['raise 25', 'call', ...Array(4).fill('check'), 'bet 50'] },
    '3c2d',
  );
  expect(faultsIn({ ...adviceFor(view), reason: 'It can win more on later streets.' }, view)).toHaveLength(1);
});

test.each([
  ['omaha', 'pot-limit', 'AhKh2c3d', 'Qh7h8c', 9],
  ['holdem', 'fixed-limit', '9c8d', 'Th7s2h', 8],
])(
  'in %s, %s, it has the equity, the outs and the price, and no options',
  (variant, betting, hole, board, outs) => {
    const moves = ['call', 'check', 'bet 10'];
    const view = poseView({
      variant,
      betting,
      stacks: [1000, 1000],
      button: 0,
      cards: { hole: [hole], board },
      moves,
    });
    const advice = adviceFor(view);
    expect(advice).toMatchObject({
      options: [],
      basis: 'none',
      reason: '',
      against: 'random',
      outs,
      potOdds: 10 / 40,
    });
    const [counted] = calculateEquity({
      variant,
      hands: [hole, []],
      board,
      trials: 20_000,
      seed: 1,
    }).equities;
    expect(Math.abs(advice.equity - counted)).toBeLessThan(0.015);
  },
);

const spots = await realSpots(160);

test('the price is the call over all that the call can win', () => {
  for (const view of spots.filter(({ legal }) => legal.call > 0).slice(0, 40)) {
    const own = view.seats[0].bet + view.legal.call;
    const pot = view.pot + view.legal.call + sum(view.seats.map(({ bet }) => Math.min(bet, own)));
    expect(advise(view).potOdds).toBeCloseTo(view.legal.call / pot, 9);
  }
});

/** Deals every hand at random, and weighs each deal by how likely the ranges make it. */
function weighedEquity(hole, board, ranges, trials) {
  const rng = createRng('weighed');
  const deck = [...Array(52).keys()].filter((card) => !hole.includes(card) && !board.includes(card));
  let [won, all] = [0, 0];
  for (let trial = 0; trial < trials; trial++) {
    let dealt = 0;
    const next = () => {
      const at = dealt + Math.floor(rng() * (deck.length - dealt));
      [deck[dealt], deck[at]] = [deck[at], deck[dealt]];
      return deck[dealt++];
    };
    const hands = ranges.map(() => [next(), next()]);
    const full = [...board];
    while (full.length < 5) full.push(next());
    const weight = hands.reduce((product, [a, b], i) => product * ranges[i][holdingOf(a, b)], 1);
    const values = [hole, ...hands].map((cards) => rank7([...cards, ...full]));
    const best = Math.max(...values);
    all += weight;
    if (values[0] === best) won += weight / values.filter((value) => value === best).length;
  }
  return won / all;
}

test.each(['preflop', 'flop', 'turn', 'river'])(
  'on the %s, the coach’s equity and the shark’s are shares of a showdown against the ranges',
  (street) => {
    const met = (view) =>
      rivalsIn(view).filter(
        ({ stack, bet }) => street !== 'preflop' || stack === 0 || bet === view.currentBet,
      );
    const raised = spots.filter((view) => view.street === street && view.currentBet > view.bigBlind);
    const views = [1, 2].map((count) => raised.find((view) => met(view).length === count));
    for (const view of views) {
      const context = contextFor(view);
      const { hole, hand, rivals } = think(context, () => ({ reads: {}, winnings: 0 })).situation;
      const ranges = met(view).map(({ seat }) => rivals.find(({ player }) => player.seat === seat).range);
      const counted = (each) => weighedEquity(hole, hand.board, each, 60_000 * each.length ** 2) * 100;
      const advice = advise(view);
      const shown = met(view).map(({ seat }) =>
        readWeights(
          'range',
          advice.ranges.find((range) => range.seat === seat),
        ),
      );
      expect(advice.opponents).toBe(ranges.length);
      expect(Math.abs(advice.equity * 100 - counted(shown))).toBeLessThan(2);
      const [, told] = shark
        .decide(context, analyze(context))
        .reasoning.match(/(\d+)% against the likely hands/);
      expect(Math.abs(told - counted(ranges))).toBeLessThan(5);
    }
  },
);

test('against ranges that want the same cards, the equity is that of calculateEquity', () => {
  const { first, second } = holdings();
  const hole = ['As', 'Kh'].map(cardCode);
  const bigPairs = Float64Array.from({ length: HOLDINGS }, (_, at) => {
    const isFree = !hole.includes(first[at]) && !hole.includes(second[at]);
    return +(isFree && first[at] >> 2 === second[at] >> 2 && first[at] >= cardCode('Tc'));
  });
  const [expected] = calculateEquity({ hands: ['AsKh', 'TT+', 'TT+', 'TT+'] }).equities;
  expect(Math.abs(equityAgainst(hole, [], [bigPairs, bigPairs, bigPairs], 40_000) - expected)).toBeLessThan(
    0.01,
  );
});

test('a board that plays for all three is a third of the pot', () => {
  const cards = { hole: ['2c3d'], board: 'AsKsQsJsTs' };
  const moves = ['call', 'call', 'check', ...Array(8).fill('check')];
  const view = poseView({ stacks: [1000, 1000, 1000], button: 0, cards, moves });
  expect(advise(view).equity).toBeCloseTo(1 / 3, 6);
});

test('on a bubble, a fold that the price would call for is put down to the prizes', () => {
  const pose = { stacks: [400, 150, 130, 20], moves: ['fold', 'raise 400', 'fold'] };
  expect(advise(viewOf(pose, 'AsJd')).options[0].move.action).toBe('call');
  expect(advise(viewOf({ ...pose, prizes: [50, 30, 20] }, 'AsJd')).reasonId).toBe('foldForPlaces');
});
