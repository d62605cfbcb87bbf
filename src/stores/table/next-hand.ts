/** Between hands: asks for the next hand's plan, which may take a while, and then clears the table and deals. */
import { blame, PokerError } from '../../engine/errors';
import { GAMES } from '../../engine/games/variants';
import type { dealRanges } from '../../engine/table/deal-ranges';
import { mayHaveRange } from '../../engine/table/planned-cards';
import { afterRequests } from '../../engine/table/queue';
import { isIn, type DealPlan, type HandPlan, type Input, type TableState } from '../../engine/table/state';
import { canDeal } from '../../engine/table/step';
import { RANGE_STREAM, tableStream } from '../../engine/table/streams';
import type { Clock } from '../runtime/clock';
import type { Lifecycle } from '../runtime/lifecycle';
import { whenSettled, type Run } from '../runtime/queue';
import type { TableCallbacks } from './types';

/** The host's `beforeHand`, or a tournament's own plan. */
export type PlanHand = () => ReturnType<NonNullable<TableCallbacks['beforeHand']>>;

interface Options {
  getTable: () => TableState;
  planHand: PlanHand;
  clock: Clock;
  lifecycle: Lifecycle;
  run: Run;
  dispatch: (input: Input) => void;
  orStop: (work: () => void) => void;
  report: (error: unknown) => void;
}

interface PlanRequest {
  answered: boolean;
  plan?: HandPlan;
  /** Present where the plan has a range. */
  dealRanges?: typeof dealRanges;
}

/** How long a test's manual clock stands still while the code for ranges loads, in real milliseconds. */
const REAL_WAIT = 60_000;

const gameOf = ({ settings }: TableState) => GAMES[settings.rules.variant];

export function createNextHand(options: Options) {
  const { getTable, planHand, clock, lifecycle, run, dispatch, orStop, report } = options;
  let request: PlanRequest | null = null;

  function askForPlan(): void {
    const asked: PlanRequest = (request = { answered: false });
    const answer = (parts?: Partial<PlanRequest>) => Object.assign(asked, parts, { answered: true });
    const failAs = (who: string) => (error: unknown) => {
      answer();
      report(blame('callback-failed', who, error));
    };

    function take(plan: Awaited<ReturnType<PlanHand>>): void {
      if (request !== asked) return;
      if (plan === 'stop') return lifecycle.setPhase('ended');
      if (!plan || !mayHaveRange(gameOf(afterRequests(getTable())), plan.cards))
        return void answer({ plan: plan || undefined });
      const load = import('../../engine/table/deal-ranges').then(({ dealRanges }) => ({ plan, dealRanges }));
      whenSettled(() => load, run, answer, failAs("Loading the code that deals beforeHand's ranges"));
      void clock.waitFor?.(load, REAL_WAIT);
    }
    run(() => whenSettled(planHand, run, take, failAs('beforeHand')));
  }

  function deal({ plan, dealRanges }: PlanRequest): void {
    request = null;
    if (!plan) return orStop(() => dispatch({ type: 'deal' }));
    try {
      const table = getTable();
      const cards = dealRanges?.(
        gameOf(table),
        plan.cards,
        tableStream(table.key!, RANGE_STREAM, table.dealCount),
      );
      dispatch({ type: 'deal', plan: (cards ? { ...plan, cards } : plan) as DealPlan });
    } catch (error) {
      // The plan is dropped, and the hand is dealt without it.
      request = { answered: true };
      const { code, message } = error as PokerError;
      report(new PokerError(code, `What beforeHand returned was refused. ${message}`));
    }
  }

  /** Takes the next step towards a deal, if one can be taken now. The last hand's result may still be on the table. */
  function advance(): void {
    const table = getTable();
    const asked = request;
    // The plan is asked for even if a player lacks chips, because it may give them some.
    if (!asked && afterRequests(table).seats.filter((player) => isIn(table, player)).length >= 2)
      return askForPlan();
    if (asked && !asked.answered) return;
    if (table.hand) run(() => orStop(() => dispatch({ type: 'tick' })));
    else if (asked && (canDeal(table) || canDeal(table, asked.plan))) run(() => deal(asked));
  }

  return { advance, reset: () => void (request = null) };
}
