/** What the coach's tests and `npm run coach` share: seeded turns, and a check of advice against its own figures. */
import { createRng } from '../../src/engine';
import { adviseInSteps } from '../../src/engine/coach/advise';
import { gradeInSteps } from '../../src/engine/coach/grade-move';
import { readPlayed, readTurn } from '../../src/engine/coach/turn';
import { readMove } from '../../src/engine/hand/scripted-move';
import { finish } from '../../src/engine/solver/game';
import { between, pick } from './random-play';
import { setUp } from './table';

export const adviceFor = (view, solves = true) => finish(adviseInSteps(readTurn(view), solves));

export function gradeFor(view, move, advice = adviceFor(view)) {
  const turn = readTurn(view);
  return finish(gradeInSteps(turn, readPlayed(turn, readMove(move)), advice));
}

const BOTS = ['tag', 'lag', 'nit', 'maniac', 'calling-station', 'loose-fish'];
const HANDS_AT_A_TABLE = 5;

/** A human's turns in some hands against bots, at every depth. They mostly call, and sometimes raise by an odd size. */
export async function turnsIn(hands, seed) {
  const rng = createRng(seed);
  const views = [];
  for (let played = 0; played < hands; played += HANDS_AT_A_TABLE) {
    const seats = ['human', ...Array.from({ length: pick(rng, [1, 1, 2, 3, 5, 8]) }, () => pick(rng, BOTS))];
    const beforeHand = () => ({
      stacks: seats.map(() => pick(rng, [4, 10, 15, 70, 150, 250, 1000, 1000, 1000, 3000])),
    });
    const table = setUp({ seed: rng(), seats, beforeHand, ante: pick(rng, [0, 0, 1]) });
    await table.playHands(HANDS_AT_A_TABLE, ({ call, raise }) => {
      views.push(table.view());
      const luck = rng();
      if (raise && luck < 0.2)
        return { action: 'raise', amount: Math.min(raise.max, between(rng, raise.min, raise.min * 4)) };
      return { action: call > 0 && luck > 0.85 ? 'fold' : 'call' };
    });
  }
  return views;
}

const points = (share) => Math.round(share * 100);
const rivalsIn = ({ seats, legal }) =>
  seats.filter((seat) => seat && seat.seat !== legal.seat && ['playing', 'all-in'].includes(seat.state));
const isBet = ({ action }) => action === 'bet' || action === 'raise';

/** What the words of a reason claim, and how to tell from the figures and the table whether it is so. */
const CLAIMS = [
  [/covers (the|this) price/, ({ equity, needed, action }) => action === 'fold' && equity >= needed],
  [
    /too seldom|too weak/,
    ({ equity, needed, action }) => action === 'fold' && (equity < needed || equity === 0),
  ],
  [/under the price/, ({ equity, needed, action }) => action === 'call' && equity <= needed],
  [/price is good enough/, ({ equity, needed, action }) => action === 'call' && equity >= needed],
  [/just what the price asks/, ({ equity, needed, best }) => equity === needed && !isBet(best.move)],
  [/hand is strong/, ({ equity }) => equity > 60],
  [/hand is weak/, ({ equity }) => equity < 50],
  [/Worse hands will pay/, ({ equity, opponents }) => equity >= points(1 / (opponents + 1))],
  [/better hands/i, ({ equity, best }) => equity <= 50 && (best.folds === undefined || best.folds > 0.05)],
  [/is the favourite/, ({ equity }) => equity > 50],
  [/not the favourite/, ({ equity }) => equity < 50],
  [
    /behind the hands that would call/,
    ({ bets }) => bets.every(({ equityIfCalled = 0 }) => equityIfCalled < 0.5),
  ],
  [/more bets|later streets|cards to hit|when it hits|draw/, ({ view }) => view.street !== 'river'],
  [
    /still to act/,
    ({ view }) =>
      rivalsIn(view).some(
        ({ stack, bet, lastAction }) => stack > 0 && (bet < view.currentBet || !lastAction),
      ),
  ],
  [/side pot/, ({ view }) => rivalsIn(view).some(({ stack }) => stack === 0)],
  [
    /would gain|gains no more/,
    ({ action, best, bets }) => action === 'check' && bets.every(({ ev }) => ev <= best.ev),
  ],
  [
    /all-in is the best/,
    ({ best, view }) =>
      best.allIn || rivalsIn(view).every(({ stack, bet }) => stack + bet <= best.move.amount),
  ],
  [/good enough to raise/, ({ best }) => isBet(best.move)],
  [/left to lead/, ({ view }) => rivalsIn(view).some(({ stack }) => stack > 0)],
  [/rougher count/, () => false],
];

/** What must be true of any advice, each with the name of its fault. */
const RULES = {
  'a figure is not a number': ({ options }) =>
    options.every(({ ev, frequency, loss, margin }) => [ev, frequency, loss, margin].every(Number.isFinite)),
  'an estimate loses more than is put in': ({ options, basis }, { legal, seats, bigBlind }) =>
    basis === 'solved' ||
    options.every(({ move, ev }) => {
      const added = isBet(move)
        ? move.amount - seats[legal.seat].bet
        : move.action === 'call'
          ? legal.call
          : 0;
      return ev >= -added / bigBlind - 1e-9;
    }),
  'the best is not first': ({ options }) =>
    options.every(({ ev }, at) => at === 0 || ev <= options[at - 1].ev),
  'a loss is not the gap to the best': ({ options }) =>
    options.every(({ ev, loss }) => loss === options[0].ev - ev),
  'the mix does not add up': ({ options }) =>
    Math.abs(options.reduce((sum, each) => sum + each.frequency, 0) - 1) < 0.001,
  'the best is never played': ({ options }) => options[0].frequency >= 0.05,
  'a mixed move or a loss within its margin is blamed': ({ options }) =>
    options.every(
      ({ frequency, loss, margin, grade }) =>
        (frequency < 0.05 && loss > margin) || ['best', 'good'].includes(grade),
    ),
  'a move is listed twice': ({ options }) =>
    new Set(options.map(({ move }) => JSON.stringify(move))).size === options.length,
  'a move is not legal': ({ options }, { legal: { call, raise } }) =>
    options.every(({ move }) =>
      isBet(move)
        ? raise && Number.isInteger(move.amount) && move.amount >= raise.min && move.amount <= raise.max
        : (move.action === 'check') === (call === 0),
    ),
  'a kind of move is missing': ({ options }, { legal: { call, raise } }) =>
    [call > 0 ? 'call' : 'check', ...(call > 0 ? ['fold'] : [])].every((action) =>
      options.some(({ move }) => move.action === action),
    ) &&
    (!raise || options.some(({ move }) => isBet(move))),
  'there are outs on the river': ({ outs }, { street }) => street !== 'river' || outs === 0,
  'a range holds a card that is seen': ({ ranges }, { board, seats, legal }) =>
    ranges.every(({ seat, combos }) => {
      const seen = seat === legal.seat ? board : [...board, ...seats[legal.seat].cards];
      return combos.length > 0 && combos.every(({ cards }) => !cards.some((card) => seen.includes(card)));
    }),
};

/** The ways in which some advice contradicts itself or the table. */
export function faultsIn(advice, view) {
  const { options, equity, potOdds, opponents, reason } = advice;
  const [best] = options;
  const bets = options.filter(({ move }) => isBet(move));
  const shown = {
    view,
    best,
    bets,
    action: best.move.action,
    equity: points(equity),
    needed: points(potOdds),
    opponents,
  };
  return [
    ...CLAIMS.filter(([words, holds]) => words.test(reason) && !holds(shown)).map(
      () => `${shown.action} with ${shown.equity}% for ${shown.needed}%: ${reason}`,
    ),
    ...Object.keys(RULES).filter((fault) => !RULES[fault](advice, view)),
  ];
}
