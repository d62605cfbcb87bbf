/** The coach's two answers. Both are found in short steps, so that a page can draw between them. */
import { isSameSize } from '../bots/baseline/sizes';
import { sumOf, times } from '../bots/baseline/vectors';
import { nudgeUnlessCertain } from './certainty';
import { contextOf } from './context';
import { turnOf } from '../bots/shark/public-hand';
import { COACH_TRIALS, factsAtRandom, randomEquity, seenCardsOf } from './random-equity';
import { contenders, equityAgainst } from '../bots/shark/range-equity';
import { factsOf, type Facts } from '../bots/shark/reasons';
import { situationOf } from '../bots/shark/think';
import { analyze } from '../equity/analysis';
import { GAMES } from '../games/variants';
import { isAggressive } from '../hand/move';
import type { Move } from '../hand/types';
import { without, type Weights } from '../ranges/holdings';
import { createRng } from '../rng';
import { explain } from './explain';
import { gradeOf, inOrder } from './grades';
import { estimateHeadsUp } from './heads-up';
import { likelyHands, rangeOf } from './likely-hands';
import { estimateMultiway } from './multiway';
import { SENTENCES } from './reasons';
import { solveHeadsUp } from './solve';
import { isGradedGame, type TurnView } from './turn';
import type { Advice, AdviceOption, MoveGrade } from './types';
import type { Question, WeighedMove, Weighing } from './weighing';

export type Steps<Result> = Generator<unknown, Result>;

/** For the equity against the hands that call a bet: a standard error of half a point at most. */
const CALLED_TRIALS = 10_000;

/** The seed is fixed, so the same view always gets the same advice. */
const contextFor = (view: TurnView) => contextOf(view, view.legal, createRng(0));

export function questionOf(view: TurnView): Question {
  const context = contextFor(view);
  const cannotLose = view.board.length === 5 && analyze(context).nuts;
  return { ...situationOf(context), view, context, cannotLose };
}

function drawsIn(view: TurnView): Pick<Advice, 'outs' | 'draws'> {
  const { outs, draws } = analyze({ ...contextFor(view), tripsBeatStraight: view.tripsBeatStraight });
  return { outs, draws };
}

function figuresOnly(view: TurnView): Advice {
  const { equity, opponents, potOdds } = factsAtRandom(view);
  const none = { options: [], basis: 'none' as const, ranges: [], reason: '' };
  const advice = { ...none, equity, opponents, undecided: 0, potOdds, ...drawsIn(view) };
  if (GAMES[view.variant].stud) return { ...advice, against: 'up-cards' };
  if (opponents === 1) return { ...advice, against: 'random' };
  return { ...advice, against: 'random', equity: randomEquity(view, 1), fieldEquity: equity };
}

function* weigh(question: Question, solves: boolean, amount?: number): Steps<Weighing> {
  const turn = turnOf(question.hand, question.own);
  if (!turn) return estimateMultiway(question, amount);
  const solved = solves ? yield* solveHeadsUp(question, amount) : undefined;
  yield;
  return solved ?? estimateHeadsUp(question, turn, amount);
}

/** What a weighing's moves are shown with: the likely hands, and the equity against them. */
function figuresOf(question: Question, weighing: Weighing) {
  const { view, hand, own, hole } = question;
  const live = hand.players.filter((player) => player.live);
  const ranges = live.map((player) => {
    const weights = weighing.ranges.get(player.seat)!;
    const possible = player === own ? weights : without(weights.slice(), hole);
    const most = Math.max(...possible);
    // A solved range is shown whole, since the solver's equity is against all of it.
    return {
      player,
      reads: {},
      range: weighing.solved ? possible.map((weight) => weight / most) : likelyHands(possible),
    };
  });
  const situation = { ...question, rivals: ranges.filter(({ player }) => player !== own) };
  const counted = contenders(situation);
  const equity =
    weighing.equity ??
    equityAgainst(
      hole,
      hand.board,
      counted.map(({ range }) => range),
      COACH_TRIALS,
    );
  const facts = factsOf(situation, counted, nudgeUnlessCertain(equity, seenCardsOf(view)));
  return { ranges, rivals: situation.rivals, facts };
}

/** A call that ends the betting is worth just what the equity and the price say, which is surer than any estimate. */
function withExactCall(moves: WeighedMove[], { spot, prizes }: Question, facts: Facts): WeighedMove[] {
  const isLast = !facts.laterBets && !facts.playersBehind && !facts.sidePot && !prizes;
  const [fold, call] = ['fold', 'call'].map((action) => moves.find(({ move }) => move.action === action));
  if (!isLast || !fold || !call) return moves;
  const ev = facts.equity * (spot.pot + spot.toCall) - spot.toCall;
  const [better, worse] = ev > 0 ? [call, fold] : [fold, call];
  const swaps = better.frequency === 0 || (better.frequency < worse.frequency && Math.abs(ev) > call.margin);
  return moves.map((each) => {
    if (each !== fold && each !== call) return each;
    const frequency = !swaps ? each.frequency : each === better ? fold.frequency + call.frequency : 0;
    return { ...each, frequency, ev: each === call ? ev : 0 };
  });
}

/** An estimate can stray, but no move loses more than it puts in, since the player can always fold later. */
function withinStake(weighed: WeighedMove, { view, own, spot }: Question): WeighedMove {
  const { action, amount = 0 } = weighed.move;
  const added = action === 'call' ? spot.toCall : isAggressive(action) ? amount / view.bigBlind - own.bet : 0;
  return weighed.ev < -Math.min(added, spot.stack)
    ? { ...weighed, ev: 0 - Math.min(added, spot.stack) }
    : weighed;
}

/** Two sizes of a tree can come to one move at the table, where chips are whole and there is a least raise. */
function distinct(moves: readonly WeighedMove[]): WeighedMove[] {
  const byMove = new Map<string, WeighedMove>();
  for (const each of moves) {
    const { action, amount } = each.move;
    const move = isAggressive(action) ? { action, amount } : { action };
    const same = byMove.get(JSON.stringify(move));
    const kept = same && same.frequency >= each.frequency ? same : each;
    byMove.set(JSON.stringify(move), { ...kept, move, frequency: each.frequency + (same?.frequency ?? 0) });
  }
  return [...byMove.values()];
}

function answerTo({ view, hole, hand }: Question, stays: Weights, range: Weights) {
  const callers = times(range, stays);
  const folds = Math.max(0, 1 - sumOf(callers) / sumOf(range));
  if (sumOf(callers) === 0) return { folds };
  const equity = equityAgainst(hole, hand.board, [callers], CALLED_TRIALS);
  return { folds, equityIfCalled: nudgeUnlessCertain(equity, seenCardsOf(view)) };
}

function isAllIn({ legal, seats }: TurnView, { action, amount }: Move): boolean {
  const { bet, stack } = seats[legal.seat]!;
  return action === 'call' ? legal.call === stack : amount === bet + stack;
}

function optionOf(weighed: WeighedMove, loss: number, question: Question, range: Weights): AdviceOption {
  const { move, ev, frequency, margin, stays } = weighed;
  return {
    move,
    allIn: isAllIn(question.view, move),
    ev,
    frequency,
    loss,
    margin,
    grade: gradeOf(weighed, loss, question),
    ...(stays && answerTo(question, stays, range)),
  };
}

/** A weighing's moves with the best first, and their figures. */
function rank(question: Question, weighing: Weighing) {
  const figures = figuresOf(question, weighing);
  const moves = distinct(
    weighing.solved ? weighing.moves : weighing.moves.map((each) => withinStake(each, question)),
  );
  return {
    ...figures,
    moves: inOrder(weighing.solved ? moves : withExactCall(moves, question, figures.facts)),
  };
}

/** With `solves` off, every value is an estimate, which takes a small part of the time. */
export function* adviseInSteps(view: TurnView, solves: boolean): Steps<Advice> {
  if (!isGradedGame(view)) return figuresOnly(view);
  const question = questionOf(view);
  const weighing = yield* weigh(question, solves);
  yield;
  const { moves, ranges, rivals, facts } = rank(question, weighing);
  yield;
  const options = moves.map((each) => optionOf(each, moves[0].ev - each.ev, question, rivals[0].range));
  options[0].grade = 'best';
  const reasonId = explain(options, question, facts, moves[0].motive);
  return {
    options,
    basis: weighing.solved ? 'solved' : 'estimated',
    equity: facts.equity,
    against: facts.random ? 'unread' : 'likely',
    opponents: facts.opponents,
    undecided: rivals.length - facts.opponents,
    potOdds: facts.potOdds,
    ...drawsIn(view),
    ranges: ranges.map(({ player, range }) => ({ seat: player.seat, ...rangeOf(range) })),
    reason: SENTENCES[reasonId],
    reasonId,
    ...(weighing.solved && { solved: weighing.solved }),
  };
}

/** Chips that no opponent can match go back, so they do not make a bet any larger. */
function matched({ view, own, spot }: Question, amount: number): number {
  return Math.min(amount, Math.round((own.bet + spot.stack) * view.bigBlind));
}

/** Values a bet or raise of the player's own size, in a game that has it. */
function* priceOwnSize(question: Question, move: Move, advice: Advice) {
  const amount = matched(question, move.amount!);
  const weighing = yield* weigh(question, advice.basis === 'solved', amount);
  const { moves, rivals } = rank(question, weighing);
  const gap = (each: WeighedMove) => Math.abs(Math.log((each.move.amount ?? 0) / amount));
  const nearest = moves.reduce((best, each) => (gap(each) < gap(best) ? each : best));
  const loss = moves[0].ev - nearest.ev;
  const weighed = { ...nearest, move, ev: advice.options[0].ev - loss };
  // It is not one of the advice's moves, so it has no share of their mix.
  return {
    played: { ...optionOf(weighed, loss, question, rivals[0].range), frequency: 0 },
    solved: weighing.solved,
  };
}

/** `move` is from `readPlayed`, and `advice` is for the same view. */
export function* gradeInSteps(view: TurnView, move: Move, advice: Advice): Steps<MoveGrade> {
  const question = questionOf(view);
  const [best] = advice.options;
  const isLike = ({ move: { action, amount } }: AdviceOption) =>
    action === move.action &&
    (!amount || isSameSize(matched(question, amount), matched(question, move.amount!)));
  const listed =
    advice.options.find((option) => option.move.amount === move.amount && isLike(option)) ??
    advice.options.find(isLike);

  function* price(): Steps<Pick<MoveGrade, 'played' | 'solved'>> {
    const { solved } = advice;
    if (listed) return { played: { ...listed, move, allIn: isAllIn(view, move) }, solved };
    if (isAggressive(move.action)) return yield* priceOwnSize(question, move, advice);
    // A fold is not listed where a check is free, or where the hand cannot lose.
    const fold = { move, ev: 0, frequency: 0, margin: 0 };
    return { played: optionOf(fold, Math.max(0, best.ev), question, new Float64Array()), solved };
  }
  const { played, solved } = yield* price();
  const { loss, grade } = played;
  return {
    loss,
    grade,
    best: best.move,
    played,
    basis: solved ? 'solved' : 'estimated',
    ...(solved && { solved }),
    advice,
  };
}
