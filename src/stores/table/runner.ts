/** Drives the turn loop on a clock: it answers each thing that the table waits for, and holds it when asked. */
import { blame, PokerError } from '../../engine/errors';
import { reviewInput } from '../../engine/bots/ask';
import { isIn, type HandPlan, type Input, type Player, type TableState } from '../../engine/table/state';
import { canDeal, shiftTimes, step, waitOf, type StepResult } from '../../engine/table/step';
import type { TableKey } from '../../engine/table/streams';
import type { TableStatus, TableView } from '../../engine/table/view';
import { createAlarm, createStopwatch, type Clock } from '../runtime/clock';
import { createQueue, whenSettled } from '../runtime/queue';
import { freeze } from '../runtime/plain-data';
import type { Gate } from '../saves/types';
import { findStrategy, type Registry } from '../strategies/seats';
import { createBotTurns } from './bot-turns';
import type { Host } from './callbacks';
import { createRebuys } from './rebuys';

/** A step, and the state that it started from. */
export interface Change {
  before: TableState;
  result: StepResult;
}

export interface RunnerOptions {
  initial: TableState;
  clock: Clock;
  host: Host;
  registry: Registry;
  /** Milliseconds that a deal waits after someone sits down at a table with no hand, for others who are on their way. */
  gather?: number;
  drawKey: () => TableKey;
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
  /** The latest `pause` or `resume` since the table last ran. It wins over the pause of a save that is loaded. */
  let pausedMeanwhile: boolean | undefined;
  const waitingForGate: (() => void)[] = [];
  const holds = new Set<unknown>();
  /** The host's plan for the next hand: `null` until it is asked for. */
  let next: { ready: boolean; plan?: HandPlan } | null = null;
  let skippedDeal = 0;
  let gatherUntil = 0;
  /** The state that the alarm is set for, so that a call which changes nothing does not set it again. */
  let armedFor: TableState | null = null;

  const time = createStopwatch(clock);
  const alarm = createAlarm(clock);
  const run = createQueue(drive, host.report);
  const getTable = () => table;
  const strategyOf = (player: Player) => findStrategy(registry, player.strategy!)!;
  const bots = createBotTurns({ getTable, strategyOf, run, dispatch, report: host.report });
  const rebuys = createRebuys({ getTable, host, run: onceLoaded, dispatch });

  /** A host may charge for a rebuy, so none is asked for or granted on a table that a save is about to replace. */
  function onceLoaded(job: () => void): void {
    run(() => (gate ? void waitingForGate.push(job) : job()));
  }

  function dispatch(input: Input): void {
    const before = table;
    const result = step(before, input, time.now());
    if (result.state === before) return;
    table = freeze(result.state);
    if (input.type === 'join' && !table.hand) gatherUntil = time.now() + gather;
    onChange({ before, result });
  }

  /** A step that the table cannot do without. One that fails would fail again for ever, so play stops there. */
  function orStop(work: () => void): void {
    try {
      work();
    } catch (error) {
      setLife('ended');
      host.report(blame('step-failed', 'The table has stopped, because its next step', error));
    }
  }

  function at(moment: number, answer: () => void, skip = false): void {
    armedFor = table;
    alarm.set(skip ? 1 : moment - time.now(), () =>
      run(() => {
        armedFor = null;
        // A real timer may ring a hair early; the moment has come all the same.
        time.skipTo(moment);
        orStop(answer);
      }),
    );
  }

  function deal(plan: HandPlan | undefined): void {
    next = null;
    if (!plan) return orStop(() => dispatch({ type: 'deal' }));
    try {
      dispatch({ type: 'deal', plan });
    } catch (error) {
      // The plan is dropped, and the hand is dealt without it.
      next = { ready: true };
      const { code, message } = error as PokerError;
      host.report(new PokerError(code, `What beforeHand returned was refused. ${message}`));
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
      at(wait.until, () => dispatch({ type: 'tick' }), skippedDeal === table.dealCount);
    } else if (wait.for === 'move') {
      if (wait.deadline !== null) at(wait.deadline, () => bots.timeOut(wait.turnId));
      bots.ask(wait.turnId);
    } else if (wait.for === 'review') {
      run(() => orStop(() => dispatch(reviewInput(table, strategyOf, host.report))));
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
    isPaused: () => holds.has('pause'),
    setPaused(paused: boolean) {
      if (gate || life !== 'running') pausedMeanwhile = paused;
      setHold('pause', paused);
    },
    restorePause: (saved: boolean) => setHold('pause', pausedMeanwhile ?? saved),
    isLocked: () => gate === 'locked',
    setGate(state: Gate) {
      const opens = gate !== null && state === null;
      gate = state;
      refresh();
      if (!opens) return;
      pausedMeanwhile = undefined;
      for (const job of waitingForGate.splice(0)) run(job);
    },
    /** Goes on from another table, whose times count from now. */
    replace(other: TableState) {
      bots.abandon();
      next = null;
      skippedDeal = 0;
      table = freeze(shiftTimes(other, time.now()));
      refresh();
    },
    abandonQuestion: bots.abandon,
    requestRebuy: (playerId: string, amount: number) =>
      gate ? onceLoaded(() => rebuys.request(playerId, amount)) : rebuys.request(playerId, amount),
    refresh,
    skipHand() {
      skippedDeal = table.dealCount;
      refresh();
    },
  };
}

export type Runner = ReturnType<typeof createRunner>;
