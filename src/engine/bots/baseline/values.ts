/** What each move at a decision is worth to one hand, against an opponent whose strategy is given. */
import type { BettingNode } from '../../solver/betting';
import { passiveMoveOf, type Decision } from './follow';
import { worthOf } from './risk';
import type { ByClass } from './types';
import { dot, sumOf, times } from './vectors';

export interface Opponent {
  /** Their range at the decision, without the hands that ours rules out. */
  readonly range: ByClass;
  /** `raises` counts those from the decision to the node, and `range` is what they come to the node with. */
  strategyAt(node: BettingNode, raises: number, range: ByClass): readonly ByClass[];
}

/** How the hand would mix its moves at a later decision of the round, given what each is worth there. */
export type LaterMix = (node: BettingNode, raises: number, values: readonly number[]) => readonly number[];

/** The best move, every time. */
export function bestOf(values: readonly number[]): number[] {
  const best = values.indexOf(Math.max(...values));
  return values.map((_, move) => +(move === best));
}

export interface MoveValue {
  /** What it is expected to win from here on. A fold is 0. */
  readonly value: number;
  /** The hand's share of the pot against the hands that call or check next. */
  readonly share: number;
  /** For a move that ends the round: whether no hand of the opponent's is ahead. */
  readonly cannotLose?: boolean;
}

export function valueMoves(
  { round, node: from }: Decision,
  holding: number,
  opponent: Opponent,
  riskAversion: number,
  laterMix: LaterMix,
): MoveValue[] {
  const { player } = from;
  const shareAt = (end: BettingNode, range: ByClass) => dot(range, round.sharesAt(end, player, holding));
  const raisesAfter = (node: BettingNode, move: number, raises: number) =>
    raises + +(move > passiveMoveOf(node));

  /** The value at a node, times the weight of the range that comes there. */
  function walk(node: BettingNode, raises: number, range: ByClass, mixes?: readonly ByClass[]): number {
    const weight = sumOf(range);
    if (weight === 0) return 0;
    if (node.kind === 'decision' && node.player === player) {
      const values = node.children.map((child, move) => walk(child, raisesAfter(node, move, raises), range));
      const perHand = values.map((value) => value / weight);
      return laterMix(node, raises, perHand).reduce(
        (sum, frequency, move) => sum + frequency * values[move],
        0,
      );
    }
    if (node.kind === 'decision')
      return (mixes ?? opponent.strategyAt(node, raises, range)).reduce(
        (sum, mix, move) =>
          sum + walk(node.children[move], raisesAfter(node, move, raises), times(range, mix)),
        0,
      );
    const added = node.bets[player] - from.bets[player];
    const won = node.kind !== 'fold' ? shareAt(node, range) : node.player === player ? 0 : weight;
    return won * worthOf(node.pot - added, riskAversion) + (weight - won) * worthOf(-added, riskAversion);
  }

  const { range } = opponent;
  const total = sumOf(range);
  return from.children.map((child, move) => {
    const raises = raisesAfter(from, move, 0);
    if (child.kind === 'fold') return { value: 0, share: 0 };
    if (child.kind !== 'decision') {
      const cannotLose = round
        .sharesAt(child, player, holding)
        .every((share, other) => share >= 0.5 || range[other] === 0);
      return { value: walk(child, raises, range) / total, share: shareAt(child, range) / total, cannotLose };
    }
    const mixes = opponent.strategyAt(child, raises, range);
    const passive = passiveMoveOf(child);
    const callers = times(range, mixes[passive]);
    return {
      value: walk(child, raises, range, mixes) / total,
      share: shareAt(child.children[passive], callers) / (sumOf(callers) || 1),
    };
  });
}
