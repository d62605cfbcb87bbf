/** Drives the turn loop on a clock: it answers each thing that the table waits for, and holds it when asked. */
import { blame, PokerError } from '../../engine/errors';
import type { Key } from '../../engine/rng';
import { reviewInput } from '../../engine/table/ask';
import { isIn, type HandPlan, type Input, type Player, type TableState } from '../../engine/table/state';
import { canDeal, shiftTimes, step, waitOf, type StepResult } from '../../engine/table/step';
import type { TableStatus, TableView } from '../../engine/table/view';
import { createAlarm, createStopwatch, type Clock } from '../clock';
import { createQueue, whenSettled } from '../queue';
import { freeze } from '../same';
import { findStrategy, type Registry } from '../seats';
import { createBotTurns } from './bot-turns';
import type { Host } from './host';
import { createRebuys } from './rebuys';

/** A step, and the state that it started from. */
export interface Change {
  before: TableState;
  result: StepResult;
}

export type Gate = 'loading' | 'locked' | null;

export interface RunnerOptions {
  initial: TableState;
  clock: Clock;
  host: Host;
  registry: Registry;
  /** Milliseconds that a deal waits after someone sits down at a table with no hand, for others who are on their way. */
  gather?: number;
  drawKey: () => Key;
  getView: () => TableView;
  /** Called after each change, with the step that made it where there was one. */
  onChange: (change?: Change) => void;
}

export function createRunner({
  initial,
  clock,
  host,
  registry,
  gather = 0,
  drawKey,
  getView,
  onChange,
}: RunnerOptions) {
  let table = freeze(initial);
  let life: 'idle' | 'running' | 'ended' = 'idle';
  /** Why a saved table may not run yet. */
  let gate: Gate = null;
  const holds = new Set<unknown>();
  /** The host's plan for the next hand: `null` until it is asked for. */
  let next: { ready: boolean; plan?: HandPlan } | null = null;
  let skippedHand = 0;
  let gatherUntil = 0;
  /** The state that the alarm is set for, so that a call which changes nothing does not set it again. */
  let armedFor: TableState | null = null;

  const time = createStopwatch(clock);
  const alarm = createAlarm(clock);
  const run = createQueue(drive, host.report);
  const getTable = () => table;
  const strategyOf = (player: Player) => findStrategy(registry, player.strategy!)!;
  const bots = createBotTurns({ getTable, strategyOf, run, dispatch, report: host.report });
  const rebuys = createRebuys({ getTable, host, run, dispatch });

  function dispatch(input: Input): void {
    const before = table;
    const result = step(before, input, time.now());
    if (result.state === before) return;
    table = freeze(result.state);
    if (input.type === 'join' && !table.hand) gatherUntil = time.now() + gather;
    onChange({ before, result });
  }

  function at(moment: number, answer: () => void, skip = false): void {
    armedFor = table;
    alarm.set(skip ? 1 : moment - time.now(), () =>
      run(() => {
        armedFor = null;
        // A real timer may ring a hair early; the moment has come all the same.
        time.skipTo(moment);
        answer();
      }),
    );
  }

  function deal(plan: HandPlan | undefined): void {
    next = null;
    try {
      dispatch({ type: 'deal', plan });
    } catch (error) {
      // A refused plan is dropped. If even a plain deal fails, asking again would never end.
      if (plan) next = { ready: true };
      else setLife('ended');
      const { code, message } = error as PokerError;
      host.report(plan ? new PokerError(code, `What beforeHand returned was refused. ${message}`) : error);
    }
  }

  function prepareHand(): void {
    const asked: NonNullable<typeof next> = (next = { ready: false });
    run(() =>
      whenSettled(
        () => host.callbacks.beforeHand?.({ handNumber: table.handNumber + 1, view: getView() }),
        run,
        (plan) => {
          asked.ready = true;
          if (plan !== 'stop') asked.plan = plan || undefined;
          else if (next === asked) setLife('ended');
        },
        (error) => {
          asked.ready = true;
          host.report(blame('callback-failed', 'beforeHand', error));
        },
      ),
    );
  }

  function drive(): void {
    if (armedFor === table) return;
    alarm.clear();
    if (!time.isRunning()) return;
    const wait = waitOf(table);
    bots.dropStale(wait);
    if (wait.for === 'tick') {
      at(wait.until, () => dispatch({ type: 'tick' }), skippedHand === table.handNumber);
    } else if (wait.for === 'move') {
      if (wait.deadline !== null) at(wait.deadline, () => bots.timeOut(wait.turnId));
      bots.ask(wait.turnId);
    } else if (wait.for === 'review') {
      run(() => dispatch(reviewInput(table, strategyOf, host.report)));
    } else if (time.now() < gatherUntil) {
      at(gatherUntil, () => {});
    } else if (!rebuys.askForBustedBots()) {
      const plan = next?.plan;
      // The host is asked even if a player lacks chips, because its plan may give them some.
      if (!next && table.seats.filter((player) => isIn(table, player)).length >= 2) prepareHand();
      else if (next?.ready && (wait.for === 'deal' || canDeal(table, plan))) run(() => deal(plan));
    }
  }

  function refresh(): void {
    armedFor = null;
    time.setRunning(life === 'running' && holds.size === 0 && !gate);
    onChange();
  }

  function setLife(state: typeof life): void {
    if (state === 'running' && table.key === null) dispatch({ type: 'start', key: drawKey() });
    if (state === 'ended') {
      bots.abandon();
      next = null;
    }
    life = state;
    refresh();
  }

  function setHold(reason: unknown, held: boolean): void {
    if (held) holds.add(reason);
    else holds.delete(reason);
    refresh();
  }

  function status(): TableStatus {
    if (life !== 'running') return life;
    if (gate) return gate;
    return holds.size > 0 ? 'paused' : waitOf(table).for === 'players' ? 'waiting' : 'playing';
  }

  return {
    getTable,
    status,
    time,
    run,
    dispatch,
    setLife,
    setHold,
    /** Started, and not let go of by whatever showed it. It may be paused. */
    isActive: () => life === 'running' && !holds.has('released'),
    setGate(state: Gate) {
      gate = state;
      refresh();
    },
    /** Goes on from another table, whose times count from now. */
    replace(other: TableState) {
      bots.abandon();
      next = null;
      skippedHand = 0;
      table = freeze(shiftTimes(other, time.now()));
      refresh();
    },
    abandonQuestion: bots.abandon,
    requestRebuy: rebuys.request,
    refresh,
    skipHand() {
      skippedHand = table.handNumber;
      refresh();
    },
  };
}

export type Runner = ReturnType<typeof createRunner>;
