/** Solves a heads-up decision after the flop with the solver itself, where the game is small enough to wait for. */
import { codesOf } from '../cards/card';
import { PokerError } from '../errors';
import { isAggressive } from '../hand/move';
import type { Move } from '../hand/types';
import { holdingOf, HOLDINGS, without, type Weights } from '../ranges/holdings';
import { measureSpot, solveSpotInSteps } from '../solver';
import { SIMD_KERNELS } from '../solver/kernels/simd';
import { canCompile } from '../solver/memory';
import { forBoth } from '../solver/spot';
import type { Solution, SolvedHand, Spot } from '../solver/types';
import { followMoves, seatsOf } from './heads-up';
import { likelyHands, rangeOf } from './likely-hands';
import { streetGames } from './street-game';
import { marginOf, MARGINS } from './margins';
import { LEAST_OWN_WEIGHT, type Question, type Steps, type WeighedMove, type Weighing } from './weighing';

/** The time of a solve follows its memory, and a count gives the same advice on every machine, where a clock would not. */
const MOST_BYTES = { webAssembly: 36e6, plain: 1e6 };

const ACCURACY = {
  river: { target: 0.001, maxIterations: 400, margin: MARGINS.solvedRiver },
  earlier: { target: 0.005, maxIterations: 120, margin: MARGINS.solved },
};

/** The solver hardly learns what follows a move that it makes less often than this. */
const LEAST_FREQUENCY = 0.015;

const holdingIn = ({ cards }: SolvedHand) => holdingOf(...(codesOf(cards) as [number, number]));

function byHolding(hands: readonly SolvedHand[], valueOf: (hand: SolvedHand) => number): Weights {
  const weights = new Float64Array(HOLDINGS);
  for (const hand of hands) weights[holdingIn(hand)] = valueOf(hand);
  return weights;
}

function fits(spot: Spot): boolean {
  try {
    return measureSpot(spot).bytes <= MOST_BYTES[canCompile(SIMD_KERNELS) ? 'webAssembly' : 'plain'];
  } catch (error) {
    // A war of least raises with deep stacks has more moves than the solver takes.
    if (error instanceof PokerError) return false;
    throw error;
  }
}

function isOftenPlayed(solution: Solution, moves: readonly Move[]): boolean {
  return moves.every(({ action, amount }, at) => {
    const made = solution
      .node(moves.slice(0, at))
      .moves.find(({ move }) => move.amount === amount && (amount || move.action === action));
    return !!made && made.frequency >= LEAST_FREQUENCY;
  });
}

const accuracyOf = ({ spot }: Question) => (spot.street === 3 ? ACCURACY.river : ACCURACY.earlier);

/**
 * The spots that could stand for this street, the richest first, and the moves that lead to the decision. There are none
 * before the flop, where a third player has moved on this street, or where a tournament's prizes matter.
 */
export function spotsFor(question: Question, amount?: number): { spots: Spot[]; moves: Move[] } {
  const { view, hand, hole, own } = question;
  const none = { spots: [], moves: [] };
  const earlier = question.moves.filter(({ board }) => board.length < hand.board.length);
  if (hand.board.length === 0 || question.moves.slice(earlier.length).some(({ headsUp }) => !headsUp))
    return none;
  const line = followMoves(question, earlier);
  if (line.riskAversion.some((aversion) => aversion > 0)) return none;

  const seats = seatsOf(question);
  const holding = holdingOf(hole[0], hole[1]);
  const ranges = forBoth((player) => {
    const weights = likelyHands(without(line.ranges[player].slice(), hand.board));
    if (seats[player] === own.seat) weights[holding] = Math.max(weights[holding], LEAST_OWN_WEIGHT);
    return rangeOf(weights);
  });
  const { target, maxIterations } = accuracyOf(question);
  const { games, moves } = streetGames(view, amount);
  return {
    spots: games.map((game) => ({ board: view.board, ranges, ...game, target, maxIterations })),
    moves,
  };
}

/**
 * `amount` is a bet or raise to weigh in place of the usual sizes near it. It gives nothing where no spot is small
 * enough, or where the solution hardly ever plays as the two players have.
 */
export function* solveHeadsUp(question: Question, amount?: number): Steps<Weighing | undefined> {
  const { view, hole } = question;
  const { spots, moves } = spotsFor(question, amount);
  yield;
  const spot = spots.find(fits);
  if (!spot) return undefined;

  const { margin } = accuracyOf(question);
  const solution = yield* solveSpotInSteps(spot);
  if (!isOftenPlayed(solution, moves)) return undefined;
  const node = solution.node(moves);
  const solved = node.hands.find((each) => holdingIn(each) === holdingOf(hole[0], hole[1]))!;
  const theirs = node.players[1 - node.player!].hands;
  if (!theirs.some(({ cards, weight }) => weight > 0 && !codesOf(cards).some((card) => hole.includes(card))))
    return undefined;

  const weighed: WeighedMove[] = [];
  for (const { move, ev, frequency } of solved.moves) {
    const blinds = ev / view.bigBlind;
    const figures = { move, ev: blinds, frequency, margin: marginOf(question, margin, move, blinds) };
    if (!isAggressive(move.action)) weighed.push(figures);
    else {
      yield;
      const stays = byHolding(
        solution.node([...moves, move]).hands,
        (answer) => 1 - answer.moves[0].frequency,
      );
      // An opponent's short stack may be less than the least that can be bet.
      const legal = { ...move, amount: Math.max(move.amount!, view.legal.raise?.min ?? 0) };
      if (view.legal.raise) weighed.push({ ...figures, move: legal, stays });
    }
  }
  return {
    moves: weighed,
    ranges: new Map(
      seatsOf(question).map((seat, player) => [
        seat,
        byHolding(node.players[player].hands, ({ weight }) => weight),
      ]),
    ),
    solved: { spot, moves, exploitability: solution.exploitability },
    equity: solved.equity,
  };
}
