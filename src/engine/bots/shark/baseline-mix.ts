/** Turns the solve's strategy for one hand into the mix that the shark plays before any read. */
import { passiveMoveOf, type Decision } from '../baseline/follow';
import { betFacedAt, toCallAt } from '../baseline/sizes';
import { BIG_BLIND, type Turn } from '../baseline/types';
import type { MoveValue } from '../baseline/values';

/** A short solve leaves traces of bad moves, so a move that is made less often than this is not made. */
const LEAST_FREQUENCY = 0.05;

/**
 * Most players bluff less than the baseline does on the turn and river, unless the bet is small. So against a stranger,
 * a hand that could call or fold there folds at this many times the odds.
 */
const STRANGER_FOLDS = 2.2;
const SMALL_BET = 0.4;

/** They also bluff too little with huge bets, so a huge call must win this share of itself. */
const STRANGER_MARGIN = 0.08;
const HUGE_CALL = { pots: 1.7, chips: 30 * BIG_BLIND };

/** A call that wins or loses this share of itself is clear, and so is a raise that gives up this share of its pot. */
const CLEAR = { call: 0.5, raise: 0.04 };

/** An all-in raise needs this share of the pot when it is called, for each card to come up to two. That is about six outs. */
const LEAST_SHARE_PER_CARD = 0.125;

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

/** Drops the traces from a mix, and scales the rest to add up to 1. */
export function withoutTraces(mix: readonly number[], least = LEAST_FREQUENCY): number[] {
  const kept = mix.map((frequency) => (frequency < least * sum(mix) ? 0 : frequency));
  return kept.map((frequency) => frequency / (sum(kept) || 1));
}

/** The solve is roughest where little is at stake or few hands come. There a hand's own values overrule a clear error. */
function mendAnswer(
  { node }: Decision,
  mix: number[],
  values: readonly MoveValue[],
  doubt: number,
  cardsToCome: number,
): void {
  const toCall = toCallAt(node);
  const call = values[1].value;
  const give = (from: number, to: number) => ([mix[to], mix[from]] = [mix[to] + mix[from], 0]);
  for (let move = 2; move < mix.length; move++) {
    const { pot, bets } = node.children[move];
    const { value, share } = values[move];
    const hasNoOuts =
      bets[node.player] === node.stack && share < LEAST_SHARE_PER_CARD * Math.min(2, cardsToCome);
    if (hasNoOuts || value < Math.max(0, call) - CLEAR.raise * pot) give(move, call > 0 ? 1 : 0);
  }

  const isHuge = toCall > HUGE_CALL.chips && betFacedAt(node) > HUGE_CALL.pots;
  const least = isHuge && doubt > 0.5 ? STRANGER_MARGIN * doubt : -CLEAR.call;
  if (call > CLEAR.call * toCall || (values[1].cannotLose && call >= 0)) give(0, 1);
  else if (call < least * toCall) give(1, 0);
}

/** `values` are against the baseline. `doubt` is 1 for a stranger, and falls as they are seen to bet or not. */
export function baselineMix(
  decision: Decision,
  { board, raises }: Turn,
  holding: number,
  values: readonly MoveValue[],
  doubt: number,
): number[] {
  const { round, node } = decision;
  const passive = passiveMoveOf(node);
  const mix = round.strategyAt(node).map((chances) => chances[round.classOf[holding]]);
  if (board.length > 3 && betFacedAt(node) > SMALL_BET) mix[0] *= STRANGER_FOLDS ** doubt;
  if (passive === 1 && raises > 0) mendAnswer(decision, mix, values, doubt, 5 - board.length);
  // The sizes count as one move at first, so that a bluff which is spread over several is not lost.
  const sizes = mix.splice(passive + 1);
  const kinds = withoutTraces([...mix, sum(sizes)]);
  const raising = kinds.pop()!;
  return [...kinds, ...withoutTraces(sizes).map((share) => share * raising)];
}
