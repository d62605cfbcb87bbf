/**
 * Solves some flops and turns in full, and estimates the same decisions for hands from all over the range. The two use
 * different sizes, so it compares the losses of three kinds of move: a fold, a check or call, and the best bet or raise.
 */
import { createRng } from '../../src/engine';
import { questionOf } from '../../src/engine/coach/weighing';
import { spotsFor } from '../../src/engine/coach/solve';
import { readTurn } from '../../src/engine/coach/turn';
import { solveSpot } from '../../src/engine/solver';
import { adviceFor } from '../../tests/support/coach';
import { viewOf } from '../../tests/support/shark-spots';

const HANDS = 60;
const stacks = Array(6).fill(1000);
const SINGLE_RAISE = ['raise 25', 'fold', 'fold', 'fold', 'fold', 'call'];
const STEAL = ['fold', 'fold', 'fold', 'raise 25', 'fold', 'call'];
const THREE_BET = ['fold', 'fold', 'fold', 'raise 25', 'fold', 'raise 110', 'call'];
const BUTTON_THREE_BET = ['fold', 'raise 25', 'fold', 'raise 80', 'fold', 'fold', 'call'];

/** A board, the moves to its street, and the moves on it that lead to each decision. */
const SPOTS = [
  ['Kd7c2s', THREE_BET, [[], ['bet 74']]],
  ['Qc4s2d', BUTTON_THREE_BET, [['check'], ['check', 'bet 58']]],
  ['Kd7c2s4h', [...STEAL, 'check', 'bet 18', 'call'], [['check'], ['check', 'bet 68']]],
  ['Th9h5c2h', [...STEAL, 'check', 'bet 41', 'call'], [['check'], ['check', 'bet 90']]],
  ['8d6c3sAs', [...SINGLE_RAISE, 'check', 'check'], [[], ['bet 40']]],
  ['QsJs4dJd', [...THREE_BET, 'bet 74', 'call'], [[], ['bet 250']]],
];

const kindOf = ({ action }) =>
  action === 'fold' ? 'fold' : action === 'check' || action === 'call' ? 'passive' : 'raise';

function drawHand(hands, rng) {
  let point = rng();
  return hands.find(({ share }) => (point -= share) < 0) ?? hands[0];
}

/** For each hand and kind of move: the estimate, and the solver's loss in big blinds. */
function compare(pose, rng) {
  const view = viewOf(pose);
  const { spots, moves } = spotsFor(questionOf(readTurn(view)));
  const node = solveSpot(spots[view.street === 'flop' ? 2 : 1]).node(moves);
  return Array.from({ length: HANDS }, () => drawHand(node.hands, rng)).flatMap((hand) => {
    const { options } = adviceFor(viewOf(pose, hand.cards.join('')), false);
    const top = (some) => Math.max(...some.map(({ ev }) => ev));
    return [...new Set(hand.moves.map(({ move }) => kindOf(move)))].map((kind) => ({
      estimate: options.find(({ move }) => kindOf(move) === kind),
      loss: (top(hand.moves) - top(hand.moves.filter(({ move }) => kindOf(move) === kind))) / view.bigBlind,
      pot: (node.pot + view.legal.call) / view.bigBlind,
    }));
  });
}

export function checkMargins() {
  const rng = createRng('margins');
  const rows = { flop: [], turn: [] };
  for (const [board, before, lines] of SPOTS)
    for (const line of lines)
      rows[board.length === 6 ? 'flop' : 'turn'].push(
        ...compare({ stacks, board, moves: [...before, ...line] }, rng),
      );

  const isBlamed = ({ estimate }) => ['mistake', 'blunder'].includes(estimate.grade);
  const shareOf = (some, test) =>
    `${((100 * some.filter(test).length) / some.length).toFixed(1)}% of ${some.length}`;
  for (const [street, all] of Object.entries(rows)) {
    const errors = all
      .map(({ estimate, loss, pot }) => Math.abs(estimate.loss - loss) / pot)
      .sort((a, b) => a - b);
    const at = (place) => `${(100 * errors[Math.floor(place * errors.length)]).toFixed(1)}%`;
    console.log(
      `On the ${street}, the error of a loss is ${at(0.5)} of the pot at the median, and ${at(0.9)} at the 90th percentile.`,
    );
    console.log(
      `  The loss is overstated by more than its margin: ${shareOf(all, ({ estimate, loss }) => estimate.loss - loss > estimate.margin)}`,
    );
    console.log(
      `  Called a mistake, of those that lose under 3% of the pot: ${shareOf(
        all.filter(({ loss, pot }) => loss < 0.03 * pot),
        isBlamed,
      )}`,
    );
    console.log(
      `  Called a mistake, of those that lose over 25% of the pot: ${shareOf(
        all.filter(({ loss, pot }) => loss > 0.25 * pot),
        isBlamed,
      )}`,
    );
  }
}
