/** Estimates a heads-up decision from the shark's baseline, with both players taken to be balanced and nothing read. */
import { passiveMoveOf, playTurn, solveTurn, type Line } from '../bots/baseline/follow';
import { BIG_BLIND, type Turn } from '../bots/baseline/types';
import { bestOf, valueMoves } from '../bots/baseline/values';
import { byClass } from '../bots/baseline/vectors';
import { baselineMix } from '../bots/shark/baseline-mix';
import { kindOfMove } from '../bots/shark/heads-up';
import { ownTurn, startOf } from '../bots/shark/heads-up-pot';
import { riskAversionsOf } from '../bots/shark/places';
import type { SeenMove } from '../bots/shark/public-hand';
import { moveOf } from '../bots/shark/think';
import { holdingOf, without } from '../ranges/holdings';
import { forBoth, opponentOf, type Both } from '../solver/spot';
import { marginOf, MARGINS } from './margins';
import { type Question, type WeighedMove, type Weighing } from './weighing';

/** The seats of the two who are in, in the order that they act after the flop. */
export function seatsOf({ hand }: Question): Both<number> {
  const live = hand.players.filter((player) => player.live);
  return forBoth((player) => live[player].seat);
}

/** Both ranges after some of the hand's moves. Both players are taken to check to the last bettor, as the shark does. */
export function followMoves(question: Question, moves: readonly SeenMove[]): Line {
  const seats = seatsOf(question);
  const riskAversion = riskAversionsOf(question.prizes, question.hand, seats);
  let line = startOf(
    moves.filter(({ headsUp }) => !headsUp),
    { seats, riskAversion },
  );
  for (const { headsUp } of moves) {
    if (!headsUp) continue;
    const { turn, leader } = headsUp;
    line = playTurn(line, ownTurn({ opponent: seats[opponentOf(turn.player)] }, turn, leader)).line;
  }
  return line;
}

function weighTurn(question: Question, before: Line, turn: Turn, total?: number): WeighedMove[] {
  const { hole, context } = question;
  const { next: decision, ranges, riskAversion } = solveTurn(before, turn, total);
  const { round, node } = decision;
  const holding = holdingOf(hole[0], hole[1]);
  const range = byClass(round, without(ranges[opponentOf(turn.player)].slice(), hole));
  const opponent = { range, strategyAt: round.strategyAt.bind(round) };
  const values = valueMoves(decision, holding, opponent, riskAversion[turn.player], (_, __, later) =>
    bestOf(later),
  );
  const margin = turn.board.length === 0 ? MARGINS.headsUpPreflop : MARGINS.headsUp;

  return baselineMix(decision, turn, holding, values, 0).map((frequency, at) => {
    const move = moveOf(kindOfMove(node, at, turn, question), question, context);
    const ev = values[at].value / BIG_BLIND;
    const weighed = { move, ev, frequency, margin: marginOf(question, margin, move, ev) };
    if (at <= passiveMoveOf(node)) return weighed;
    const [folds] = round.strategyAt(node.children[at]);
    return { ...weighed, stays: Float64Array.from(round.classOf, (each) => 1 - folds[each]) };
  });
}

const topOf = (moves: readonly WeighedMove[]) => Math.max(...moves.map(({ ev }) => ev));

/**
 * Some turns are played in a simple way: a check to the last bettor, or all-in or fold. The other moves are then listed
 * by what they lose in the game that has them.
 */
function withOtherMoves(simple: WeighedMove[], full: readonly WeighedMove[]): WeighedMove[] {
  const solved = simple.filter(({ move }) => move.action !== 'call');
  const others = full.filter(
    ({ move }) =>
      !solved.some((each) => each.move.action === move.action && each.move.amount === move.amount),
  );
  const shift = topOf(solved) - topOf(full);
  return [...solved, ...others.map((other) => ({ ...other, ev: other.ev + shift, frequency: 0 }))];
}

/** `amount` is a bet or raise to weigh in place of the usual sizes near it. */
export function estimateHeadsUp(question: Question, turn: Turn, amount?: number): Weighing {
  const { hand, moves, view } = question;
  const seats = seatsOf(question);
  const line = followMoves(question, moves);
  const ranges = new Map(
    seats.map((seat, player) => [seat, without(line.ranges[player].slice(), hand.board)]),
  );
  if (amount !== undefined) {
    const total = Math.round((amount / view.bigBlind) * BIG_BLIND);
    const least = Math.max(...turn.bets) + 1;
    const weighed = weighTurn(question, line, turn, Math.min(turn.stack, Math.max(least, total)));
    // The baseline is made to use a size that is added, so how often it does says nothing.
    return { moves: weighed.map((each) => ({ ...each, frequency: 0 })), ranges };
  }
  const simple = ownTurn({ opponent: seats[opponentOf(turn.player)] }, turn, hand.leader?.seat);
  const full = weighTurn(question, line, turn);
  return { moves: simple.only ? withOtherMoves(weighTurn(question, line, simple), full) : full, ranges };
}
