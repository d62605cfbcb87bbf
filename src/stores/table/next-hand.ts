/** Between hands: asks for the next hand's plan, which may take a while, and then deals. */
import { blame, PokerError } from '../../engine/errors';
import { GAMES } from '../../engine/games/variants';
import type { dealRanges } from '../../engine/table/deal-ranges';
import { mayHaveRange } from '../../engine/table/planned-cards';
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
  /** Whether views show the last hand, which the table itself has already cleared away. */
  showLastResult: (shows: boolean) => void;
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
  const { getTable, planHand, clock, lifecycle, run, dispatch, orStop, report, showLastResult } = options;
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
      if (plan === 'stop') {
        showLastResult(true);
        return lifecycle.setPhase('ended');
      }
      if (!plan || !mayHaveRange(gameOf(getTable()), plan.cards))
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

  /** Takes the next step towards a deal, if one can be taken now. */
  function advance(): void {
    const asked = request;
    if (asked && !asked.answered) return;
    showLastResult(false);
    const table = getTable();
    if (!asked) {
      // The plan is asked for even if a player lacks chips, because it may give them some.
      if (table.seats.filter((player) => isIn(table, player)).length >= 2) askForPlan();
    } else if (canDeal(table) || canDeal(table, asked.plan)) run(() => deal(asked));
  }

  return { advance, reset: () => void (request = null) };
}
