/** Plays hands with no clock and no store, for `simulate`. The engine cannot wait, so each bot must answer at once. */
import { PokerError } from '../../errors';
import type { Hand } from '../../hand/types';
import type { DealPlan, Input, Player, TableState } from '../../table/state';
import { step } from '../../table/step';
import { askBot, reviewInput, type BotTurn, type Report } from '../ask';
import type { Strategy } from '../strategy';

/** A table on a clock that jumps from each wait to the next. */
export interface SimulatedTable {
  table: TableState;
  now: number;
}

function answer(turn: BotTurn, { name }: Strategy): Input | null {
  let decision;
  try {
    decision = turn.decide();
  } catch (error) {
    return turn.failed(error);
  }
  if (typeof (decision as Partial<Promise<unknown>> | undefined)?.then === 'function') {
    (decision as Promise<unknown>).then(undefined, () => {});
    throw new PokerError(
      'strategy-failed',
      `The strategy "${name}" returned a promise; a simulation needs its answer at once.`,
    );
  }
  return turn.answered(decision as Awaited<typeof decision>);
}

/** Plays one hand on the turn loop, with simulated time, and gives it as it ended. */
export function playHand(
  run: SimulatedTable,
  plan: DealPlan,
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
      const strategy = strategyOf(state.seats[wait.seat]!);
      const turn = askBot(state, strategy, report);
      input = answer(turn, strategy);
      if (!input) run.now = wait.deadline!;
      input ??= turn.timedOut();
    } else input = reviewInput(state, strategyOf, report);
    ({ state, wait } = step(state, input, run.now));
  }
  run.table = state;
  return finished;
}
