import { expect, test } from 'vitest';
import { calculateEquity, parseRange } from '../../../src/engine';
import { solveSpot } from '../../../src/engine/solver';
import { adviceFor, gradeFor } from '../../support/coach';
import { viewOf } from '../../support/shark-spots';

const stacks = Array(6).fill(1000);
const TO_TURN = ['fold', 'fold', 'fold', 'raise 25', 'fold', 'call', 'check', 'bet 20', 'call'];
const TO_RIVER = [...TO_TURN, 'check', 'bet 63', 'call'];
const THREE_BET_TURN = [
  'raise 25',
  'fold',
  'fold',
  'raise 80',
  'fold',
  'fold',
  'call',
  'check',
  'bet 120',
  'call',
];
const river = (hole, ...moves) =>
  viewOf({ stacks, board: 'Kd7c2s4hJd', moves: [...TO_RIVER, ...moves] }, hole);

/** The hand's moves in a solve of the test's own. */
function solversMoves({ spot, moves }, view) {
  const own = view.seats[view.legal.seat].cards;
  const { hands } = solveSpot(spot).node(moves);
  return hands.find(({ cards }) => cards.every((card) => own.includes(card))).moves;
}

function solversLoss(solved, view, { action, amount }) {
  const moves = solversMoves(solved, view);
  const best = Math.max(...moves.filter(({ frequency }) => frequency >= 0.05).map(({ ev }) => ev));
  const played = moves.find(({ move }) => move.action === action && move.amount === amount);
  return Math.max(0, best - played.ev) / view.bigBlind;
}

test.each([
  ['first to act on the river', river('Ks9h')],
  ['checked to on the river', river('AsKh', 'check')],
  ['facing a river bet', river('8s7s', 'check', 'bet 147')],
  ['facing a river raise', river('AsKh', 'check', 'bet 100', 'raise 330')],
  [
    'facing a turn bet',
    viewOf({ stacks, board: 'Qd8c3s5h', moves: [...THREE_BET_TURN, 'check', 'bet 250'] }, 'JsJh'),
  ],
])('%s, each loss is the solver’s', (_, view) => {
  const advice = adviceFor(view);
  expect(advice.basis).toBe('solved');
  for (const { move } of advice.options)
    expect(gradeFor(view, move, advice).loss).toBeCloseTo(solversLoss(advice.solved, view, move), 5);
  expect(advice.options.at(-1).loss).toBeGreaterThan(0.5);
});

test('the game that is solved has the table’s own pot, stack and bets', () => {
  const { spot, moves } = adviceFor(river('AsKh', 'check', 'bet 100', 'raise 330')).solved;
  expect(spot).toMatchObject({ pot: 25 * 2 + 5 + 20 * 2 + 63 * 2, stack: 1000 - 25 - 20 - 63, minBet: 10 });
  expect(
    solveSpot(spot)
      .node(moves)
      .players.map(({ bet }) => bet),
  ).toEqual([330, 100]);
});

test('a size of the player’s own is solved in a game that has it', () => {
  const view = river('AsKh', 'check');
  const move = { action: 'bet', amount: 25 };
  const { loss, solved, played, advice } = gradeFor(view, move);
  expect(advice.options.map((option) => option.move)).not.toContainEqual(move);
  expect(loss).toBeCloseTo(solversLoss(solved, view, move), 5);
  expect(loss).toBeGreaterThan(1);
  expect(played.ev).toBeCloseTo(advice.options[0].ev - loss, 9);
});

test('every move that the solver mixes is good or best', () => {
  const mixed = ['Ks9h', 'Ks8s', '7h6h', 'As7s', 'QsTs', 'Ks7s', '6s5s', 'Kh4s'].flatMap((hole) => {
    const view = river(hole, 'check');
    const advice = adviceFor(view);
    const made = solversMoves(advice.solved, view).filter(({ frequency }) => frequency >= 0.05);
    return made.length > 1 ? made.map(({ move }) => gradeFor(view, move, advice).grade) : [];
  });
  expect(new Set(mixed)).toEqual(new Set(['best', 'good']));
});

test('the equity, the folds and a call’s value follow from the range that is shown', () => {
  const view = river('Ks9h', 'check', 'bet 147');
  const { ranges, equity, potOdds, options } = adviceFor(view);
  expect(ranges.map(({ seat }) => seat)).toEqual([2, 0]);
  const [counted] = calculateEquity({ hands: [parseRange('Ks9h'), ranges[1]], board: view.board }).equities;
  expect(equity).toBeCloseTo(counted, 4);
  expect(potOdds).toBeCloseTo(147 / (221 + 147 * 2), 9);
  expect(options.find(({ move }) => move.action === 'call').ev).toBeCloseTo((counted * 515 - 147) / 10, 2);

  // With no outs, a bluff wins the pot when they fold, and loses the bet when they do not.
  const bluffs = adviceFor(river('5c3c', 'check')).options.filter(({ move }) => move.action === 'bet');
  expect(bluffs).toHaveLength(3);
  for (const { move, ev, folds } of bluffs)
    expect(ev).toBeCloseTo((folds * 221 - (1 - folds) * move.amount) / 10, 0);
});

test.each([
  ['before the flop', { stacks: [1000, 1000] }],
  ['on a deep flop', { stacks, board: 'Kd7c2s', moves: TO_TURN.slice(0, 7) }],
  ['with three in', { stacks: [1000, 1000, 1000], moves: ['call', 'call', ...Array(7).fill('check')] }],
  [
    'where prizes matter',
    {
      stacks: [400, 400, 400, 50],
      prizes: [50, 30, 20],
      moves: ['fold', 'fold', 'call', ...Array(5).fill('check')],
    },
  ],
])('%s it says that it estimates', (_, pose) => {
  const advice = adviceFor(viewOf(pose, 'AsKh'));
  expect(advice.basis).toBe('estimated');
  expect(advice.solved).toBeUndefined();
});

test('chips that the opponent cannot match do not change a grade', () => {
  const view = viewOf(
    { stacks: [3000, 60], board: 'Kd7c2s4hJd', moves: ['raise 25', 'call', ...Array(5).fill('check')] },
    'AsKh',
  );
  expect(gradeFor(view, 'bet 2975').loss).toBe(gradeFor(view, 'bet 35').loss);
  expect(gradeFor(view, 'bet 2975').played.allIn).toBe(true);
});
