import { describe, expect, test } from 'vitest';
import { calculateEquity, cardCode, parseCards, parseRange } from '../../../../src/engine';
import { prepareStreet } from '../../../../src/engine/bots/baseline/flop-and-turn';
import { playTurn, solveTurn } from '../../../../src/engine/bots/baseline/follow';
import { preflopTables } from '../../../../src/engine/bots/baseline/preflop';
import { NO_RISK_AVERSION } from '../../../../src/engine/bots/baseline/risk';
import { bestOf, valueMoves } from '../../../../src/engine/bots/baseline/values';
import { byClass, dot, sumOf } from '../../../../src/engine/bots/baseline/vectors';
import { holdingOf, kindNamed, KINDS, without } from '../../../../src/engine/ranges/holdings';
import { readWeights } from '../../../../src/engine/ranges/read';
import { solveSpot } from '../../../../src/engine/solver';

const playsBest = (_node, _raises, values) => bestOf(values);

const codes = (text) => parseCards(text).map(cardCode);

function lineOf(ranges, board = '') {
  const weights = ranges.map((range) => without(readWeights('range', range), codes(board)));
  return { key: ranges.join('|'), ranges: weights, riskAversion: NO_RISK_AVERSION };
}

const firstTurn = (board, pot, stack) => ({
  board: codes(board),
  player: 0,
  pot,
  bets: [0, 0],
  stack,
  raises: 0,
  closes: false,
});

/** How often the range of the player to act makes each move. */
function frequencies({ ranges, next: { round, node } }) {
  const range = byClass(round, ranges[node.player]);
  return round.strategyAt(node).map((mix) => dot(range, mix) / sumOf(range));
}

test.each([
  ['AA', 'KK'],
  ['AKs', 'QQ'],
  ['72o', 'AKo'],
  ['A5s', 'KQo'],
  ['65s', 'AA'],
])('its table gives the equity of %s against %s to a point', (one, other) => {
  const [equity] = calculateEquity({ hands: [one, other], trials: 100_000 }).equities;
  expect(Math.abs(preflopTables().equities[kindNamed(one) * KINDS + kindNamed(other)] - equity)).toBeLessThan(
    0.012,
  );
});

test.each([
  ['Qh7h2c', 0.02],
  ['Qh7h2c9s', 0.01],
])('on %s its classes give two ranges their real equity', (board, error) => {
  const hands = ['15%', '45%'];
  const { ranges } = lineOf(hands, board);
  const game = prepareStreet(codes(board), ranges);
  const [first, second] = ranges.map((range) => byClass(game, range).map((weight) => weight / sumOf(range)));
  const [{ table }] = game.sharesAt({ pot: 1, stack: 0, bets: [0, 0] }, [1, 1]);
  const equity = sumOf(first.map((weight, own) => weight * dot(second, table.subarray(own * game.classes))));
  expect(Math.abs(equity - calculateEquity({ hands, board }).equities[0])).toBeLessThan(error);
});

describe('on the river', () => {
  const board = 'Ks9d5h2c2d';
  // The first player has the nuts or nothing, and the second can only catch bluffs.
  const hands = ['KK, 87s, 76s, 43s', 'QQ, JJ'];

  test.each([0.2, 0.6, 1, 2.3])('an all-in of %f pots is called as often as theory says', (size) => {
    const turn = { ...firstTurn(board, 1000, 1000 * size), total: 1000 * size };
    const { line } = playTurn(lineOf(hands, board), turn);
    expect(Math.abs(frequencies(line)[1] - 1 / (1 + size))).toBeLessThan(0.04);
  });

  test.each([0.2, 0.6, 1.2])(
    'a bet of %f pots, which the tree lacks, is added and defended as theory says',
    (size) => {
      const turn = { ...firstTurn(board, 1000, 1000 * (size * 1.7)), total: 1000 * size };
      const { line } = playTurn(lineOf(hands, board), turn);
      expect(line.next.node.bets[0]).toBe(1000 * size);
      expect(frequencies(line)[0]).toBeLessThan(size / (1 + size) + 0.1);
      expect(frequencies(line)[1]).toBeLessThan(0.98);
    },
  );

  test('a hand’s values are those of the solver', () => {
    const wide = ['20%', '30%'];
    const line = solveTurn(lineOf(wide, board), firstTurn(board, 1000, 700));
    const { round } = line.next;
    const exact = solveSpot({
      board,
      ranges: wide,
      pot: 1000,
      stack: 700,
      minBet: 100,
      bets: ['all-in'],
      raises: ['all-in'],
      target: 1e-4,
    }).node();
    expect(exact.hands).toHaveLength(
      parseRange('20%').combos.filter(({ cards }) => cards.every((card) => !board.includes(card))).length,
    );
    for (const { cards, ev } of exact.hands) {
      const hole = cards.map(cardCode);
      const range = without(line.ranges[1].slice(), hole);
      const values = valueMoves(
        line.next,
        holdingOf(...hole),
        { range, strategyAt: round.strategyAt },
        0,
        playsBest,
      );
      expect(Math.abs(Math.max(...values.map(({ value }) => value)) - ev), cards.join('')).toBeLessThan(30);
    }
  });
});

test('on the turn, the fitted streets to come give a range about the value of an exact solve', () => {
  const board = 'Jd8s4c2h';
  const hands = ['12%', '18%'];
  const line = solveTurn(lineOf(hands, board), firstTurn(board, 1000, 3000));
  const { round } = line.next;
  const exact = solveSpot({
    board,
    ranges: hands,
    pot: 1000,
    stack: 3000,
    bets: [0.7, 1.3],
    raises: [1],
  }).node();
  let [ours, plain] = [0, 0];
  for (const { cards, ev, equity, share } of exact.hands) {
    const hole = cards.map(cardCode);
    const range = byClass(round, without(line.ranges[1].slice(), hole));
    const values = valueMoves(
      line.next,
      holdingOf(...hole),
      { range, strategyAt: round.strategyAt },
      0,
      playsBest,
    );
    ours += share * Math.abs(Math.max(...values.map(({ value }) => value)) - ev);
    plain += share * Math.abs(equity * 1000 - ev);
  }
  expect(ours).toBeLessThan(70);
  expect(ours).toBeLessThan(plain / 2.5);
});

test('a solve is the same whether or not it was cached, and whatever was solved before', () => {
  const turn = firstTurn('Td9d3s', 500, 9000);
  const solve = (key) => frequencies(solveTurn({ ...lineOf(['30%', '50%']), key }, turn));
  const first = solve('one');
  for (const board of ['AsAh2c', 'Td9d3s4h', ''])
    solveTurn(lineOf(['10%', '90%']), firstTurn(board, 300, 700));
  expect(solve('one')).toEqual(first);
  expect(solve('another')).toEqual(first);
});
