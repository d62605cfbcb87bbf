import type { Strategy } from '../strategy';
import { PokerError } from '../../errors';
import type { Hand } from '../../hand/types';
import {
  answerInput,
  failedInput,
  questionFor,
  reviewInput,
  timeoutMove,
  type Question,
  type Report,
} from '../ask';
import type { HandPlan, Input, Player, TableState } from '../../table/state';
import { step } from '../../table/step';

/** A table on a clock that jumps from each wait to the next. */
export interface SimulatedTable {
  table: TableState;
  now: number;
}

function answer(question: Question, report: Report): Input | null {
  let decision;
  try {
    decision = question.strategy.decide(question.context, question.analysis);
  } catch (error) {
    return failedInput(question, error, report);
  }
  if (typeof (decision as Partial<Promise<unknown>> | undefined)?.then === 'function') {
    (decision as Promise<unknown>).then(undefined, () => {});
    const { name } = question.strategy;
    throw new PokerError(
      'strategy-failed',
      `The strategy "${name}" returned a promise; a simulation needs its answer at once.`,
    );
  }
  return answerInput(question, decision as Awaited<typeof decision>, report);
}

/** Plays one hand on the turn loop, with simulated time, and gives it as it ended. */
export function playHand(
  run: SimulatedTable,
  plan: HandPlan,
  strategyOf: (player: Player) => Strategy,
  report: Report,
): Hand {
  let { state, wait } = step(run.table, { type: 'deal', plan }, run.now);
  let finished = state.hand!;
  while (state.hand) {
    finished = state.hand;
    let input: Input | null = { type: 'tick' };
    if (wait.for === 'tick') run.now = wait.until;
    else if (wait.for === 'move') {
      const question = questionFor(state, strategyOf(state.seats[wait.seat]!));
      input = answer(question, report);
      if (!input) run.now = wait.deadline!;
      input ??= { type: 'timeout', turnId: wait.turnId, move: timeoutMove(question, report) };
    } else input = reviewInput(state, strategyOf, report);
    ({ state, wait } = step(state, input, run.now));
  }
  run.table = state;
  return finished;
}
