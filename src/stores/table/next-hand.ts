/** Between hands: asks for the next hand's plan, which may take a while, and then deals. */
import { blame, PokerError } from '../../engine/errors';
import { isIn, type HandPlan, type Input, type TableState } from '../../engine/table/state';
import { canDeal } from '../../engine/table/step';
import type { Lifecycle } from '../runtime/lifecycle';
import { whenSettled, type Run } from '../runtime/queue';
import type { TableCallbacks } from './types';

/** The host's `beforeHand`, or a tournament's own plan. */
export type PlanHand = () => ReturnType<NonNullable<TableCallbacks['beforeHand']>>;

interface Options {
  getTable: () => TableState;
  planHand: PlanHand;
  lifecycle: Lifecycle;
  run: Run;
  dispatch: (input: Input) => void;
  orStop: (work: () => void) => void;
  report: (error: unknown) => void;
}

interface PlanRequest {
  answered: boolean;
  plan?: HandPlan;
}

export function createNextHand({ getTable, planHand, lifecycle, run, dispatch, orStop, report }: Options) {
  let request: PlanRequest | null = null;

  function askForPlan(): void {
    const asked: PlanRequest = (request = { answered: false });
    run(() =>
      whenSettled(
        planHand,
        run,
        (plan) => {
          asked.answered = true;
          if (plan !== 'stop') asked.plan = plan || undefined;
          else if (request === asked) lifecycle.setPhase('ended');
        },
        (error) => {
          asked.answered = true;
          report(blame('callback-failed', 'beforeHand', error));
        },
      ),
    );
  }

  function deal(plan: HandPlan | undefined): void {
    request = null;
    if (!plan) return orStop(() => dispatch({ type: 'deal' }));
    try {
      dispatch({ type: 'deal', plan });
    } catch (error) {
      // The plan is dropped, and the hand is dealt without it.
      request = { answered: true };
      const { code, message } = error as PokerError;
      report(new PokerError(code, `What beforeHand returned was refused. ${message}`));
    }
  }

  /** Takes the next step towards a deal, if one can be taken now. */
  function advance(): void {
    const table = getTable();
    if (!request) {
      // The plan is asked for even if a player lacks chips, because it may give them some.
      if (table.seats.filter((player) => isIn(table, player)).length >= 2) askForPlan();
      return;
    }
    const { answered, plan } = request;
    if (answered && (canDeal(table) || canDeal(table, plan))) run(() => deal(plan));
  }

  return { advance, reset: () => void (request = null) };
}
