/**
 * Follows a heads-up pot through its moves, keeping both players' ranges as a balanced player would have them. Each
 * street is solved when it is reached, and again from any bet that the solve did not expect.
 *
 * Nothing here depends on anyone's cards or habits. So the same moves always give the same strategy for every hand.
 */
import { isSameSize } from '../../hand/same-size';
import { HOLDINGS, without, type Weights } from '../../ranges/holdings';
import type { BettingNode } from '../../solver/betting';
import { forBoth, opponentOf, type Both } from '../../solver/spot';
import { leastFrequencyOf } from './bonus';
import { createCache } from './cache';
import { solveClasses } from './class-game';
import { prepareStreet } from './flop-and-turn';
import { solvePreflop } from './preflop';
import { prepareRiver } from './river';
import { simplifyPreflop } from './simplify';
import { isUsual, rulesFrom } from './sizes';
import type { ByClass, PlayedTurn, RoundSolver, SolvedRound, Turn } from './types';
import { byClass, dot, sumOf, times } from './vectors';

/** A solved round that also knows how often the player at a decision makes each move there. */
export interface Round extends SolvedRound {
  frequenciesAt(node: BettingNode): readonly number[];
}

/** A decision in a solved round. */
export interface Decision {
  readonly round: Round;
  readonly node: BettingNode;
}

/** What is known after some moves. */
export interface Line {
  /** The same key must mean the same ranges and risk aversion, since solved rounds are cached by it. */
  readonly key: string;
  readonly ranges: Both<Weights>;
  readonly riskAversion: Both<number>;
  readonly street?: { readonly cards: number; readonly solve: RoundSolver };
  /** Where the moves have led, in the round that was last solved. */
  readonly next?: Decision;
}

/** Nobody plays just as the solver does, so a move rules no hand out. This is relative to how often the move is made. */
const DOUBT = 0.015;
const LEAST_CHANCE = 1e-5;

// A decision goes over the whole hand again, and the rounds before the flop come up in hand after hand. These are
// enough for some dozens of tables, but for rivers, which are large.
const preflopRounds = /* @__PURE__ */ createCache<Round>(128);
const flopAndTurnRounds = /* @__PURE__ */ createCache<Round>(128);
const riverRounds = /* @__PURE__ */ createCache<Round>(12);
const streets = /* @__PURE__ */ createCache<RoundSolver>(64);

const keyOf = ({ player, pot, bets, stack, raises, closes, only }: Turn) =>
  [player, pot, ...bets, stack, raises, closes, only].join();

function solverFor(board: readonly number[], dealt: Both<Weights>): RoundSolver {
  if (board.length === 5) return prepareRiver(board);
  const game = prepareStreet(board, dealt);
  return (rules, ranges, riskAversion) => solveClasses(game, rules, ranges, riskAversion);
}

function withFrequencies(round: SolvedRound, ranges: Both<Weights>): Round {
  const known: number[][] = [];
  function count(target: BettingNode): number[] {
    let range = byClass(round, ranges[target.player]);
    for (let node = round.root; node !== target;) {
      // A node's id comes after its parent's, and before that of its parent's next move.
      const move = node.children.findLastIndex(({ id }) => id <= target.id);
      if (node.player === target.player) range = times(range, round.strategyAt(node)[move]);
      node = node.children[move];
    }
    return round.strategyAt(target).map((mix) => dot(range, mix) / (sumOf(range) || 1));
  }
  return { ...round, frequenciesAt: (node) => (known[node.id] ??= count(node)) };
}

/** A line with the cards of a turn's street dealt. */
function dealTo(line: Line, { board }: Turn): Line {
  if (line.street?.cards === board.length) return line;
  const key = `${line.key}/${board.join()}`;
  const ranges = forBoth((player) => without(line.ranges[player].slice(), board));
  const solve = board.length === 0 ? solvePreflop : streets(key, () => solverFor(board, ranges));
  return { key, ranges, riskAversion: line.riskAversion, street: { cards: board.length, solve } };
}

/** The place of the check or the call among a decision's moves. A fold comes before it, and the raises after. */
export const passiveMoveOf = ({ children }: BettingNode): number => (children[0].kind === 'fold' ? 1 : 0);

/** Which of a decision's moves bets or raises to about this total, or -1. */
function findRaise(node: BettingNode, turn: Turn, total: number): number {
  const { children, player, stack } = node;
  const wanted = total >= turn.stack ? stack : total;
  return children.findLastIndex(
    (child, move) => move > passiveMoveOf(node) && isSameSize(child.bets[player], wanted),
  );
}

/** Whether a decision has a bet or raise of about this total, and makes it often enough for the answer to be sound. */
function isAnswered({ round, node }: Decision, turn: Turn, total: number): boolean {
  const move = findRaise(node, turn, total);
  return move >= 0 && round.frequenciesAt(node)[move] >= leastFrequencyOf(node, move) / 5;
}

/** The line at a turn, with its decision solved. With `total`, that is sure to have a bet or raise of about so much. */
export function solveTurn(before: Line, real: Turn, total?: number): Line & { next: Decision } {
  const line = dealTo(before, real);
  const next =
    line.next?.node.kind === 'decision' && line.next.node.player === real.player ? line.next : undefined;
  if (next && (total === undefined || isAnswered(next, real, total))) return { ...line, next };

  const isPreflop = real.board.length === 0;
  const { turn, wanted } = isPreflop
    ? simplifyPreflop(real, total, next?.node)
    : { turn: real, wanted: total };
  // The usual tree is worth trying first before the flop, where it is likely to be cached.
  const triesUsual =
    isPreflop && !next && total !== undefined && isUsual(turn, total >= real.stack ? turn.stack : total);
  const added = triesUsual ? undefined : wanted;
  const key = `${line.key}/${keyOf(turn)}/${added ?? ''}`;
  const cached = isPreflop ? preflopRounds : real.board.length < 5 ? flopAndTurnRounds : riverRounds;
  const round = cached(key, () =>
    withFrequencies(line.street!.solve(rulesFrom(turn, added), line.ranges, line.riskAversion), line.ranges),
  );
  const solved = { ...line, key, next: { round, node: round.root } };
  return triesUsual ? solveTurn(solved, real, total) : solved;
}

/** A range after a move that each class makes with some chance. It adds up to 1. */
export function narrow(range: Weights, { classOf }: SolvedRound, chances: ByClass): Weights {
  let total = 0;
  let made = 0;
  for (let holding = 0; holding < HOLDINGS; holding++) {
    total += range[holding];
    made += range[holding] * chances[classOf[holding]];
  }
  const doubt = (DOUBT * made) / total + LEAST_CHANCE;
  const scale = 1 / (made + doubt * total);
  const narrowed = new Float64Array(HOLDINGS);
  for (let holding = 0; holding < HOLDINGS; holding++)
    narrowed[holding] = range[holding] * (chances[classOf[holding]] + doubt) * scale;
  return narrowed;
}

/** Plays a turn. It gives the decision that was faced, which of its moves was made, and the line after it. */
export function playTurn(before: Line, turn: PlayedTurn): { decision: Decision; move: number; line: Line } {
  const { total, player } = turn;
  const isRaise = total !== null && total > turn.bets[opponentOf(player)];
  const line = solveTurn(before, turn, isRaise ? total : undefined);
  const { round, node } = line.next;
  const move = isRaise ? findRaise(node, turn, total) : total === null ? 0 : passiveMoveOf(node);
  const narrowed = narrow(line.ranges[player], round, round.strategyAt(node)[move]);
  return {
    decision: line.next,
    move,
    line: {
      ...line,
      key: `${line.key}:${move}`,
      ranges: forBoth((each) => (each === player ? narrowed : line.ranges[each])),
      next: { round, node: node.children[move] },
    },
  };
}
