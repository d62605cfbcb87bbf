/** Holds a table's state, and keeps its turn loop going: whatever `step` waits for, the runner goes and gets. */
import { reviewInput } from '../../engine/bots/ask';
import { blame } from '../../engine/errors';
import { withLastHand } from '../../engine/table/end-hand';
import type { Input, TableState } from '../../engine/table/state';
import { shiftTimes, step, waitOf, type StepResult } from '../../engine/table/step';
import type { TableKey } from '../../engine/table/streams';
import type { TableStatus } from '../../engine/table/view';
import { createAlarm, createStopwatch, type Clock } from '../runtime/clock';
import { createLifecycle } from '../runtime/lifecycle';
import { freeze } from '../runtime/plain-data';
import { createQueue } from '../runtime/queue';
import type { StrategyRegistry } from '../strategies/registry';
import { createSharkLoader } from '../strategies/shark-loader';
import { createBotTurns } from './bot-turns';
import type { Callbacks } from './callbacks';
import { createNextHand, type PlanHand } from './next-hand';
import { createRebuys } from './rebuys';

/** A step, and the state that it started from. */
export interface Change {
  before: TableState;
  result: StepResult;
}

export interface RunnerOptions {
  initial: TableState;
  clock: Clock;
  callbacks: Callbacks;
  registry: StrategyRegistry;
  drawKey: () => TableKey;
  planHand: PlanHand;
  /** Milliseconds that a deal waits after someone sits down between hands, in case others are about to. */
  joinDelay?: number;
  /** Plays with no pauses, for a table that nobody watches. A bot's time limit is still real. */
  skipPauses?: boolean;
  /** How many of these chips a player can pay for. */
  affordable?: (playerId: string, chips: number) => number;
  /** Hears of each step as it is made, even while listeners are still being told of an earlier one. */
  onStep?: (change: Change) => void;
  /** Called after each change, with the step that made it where there was one. */
  onChange: (change?: Change) => void;
}

/** However many players keep arriving, a deal waits no longer than this many times `joinDelay`. */
const MOST_JOIN_DELAYS = 5;

export function createRunner(options: RunnerOptions) {
  const { clock, callbacks, registry, drawKey, planHand, joinDelay = 0, skipPauses } = options;
  const { affordable, onStep, onChange } = options;
  const { report } = callbacks;
  let table = freeze(options.initial);
  /** The `dealCount` of the hand that the visitor has asked to skip. */
  let skippedDeal = 0;
  let noDealBefore = 0;
  let dealDelayedAt = 0;
  /** The state that the alarm is set for, so that a call which changes nothing does not set it again. */
  let alarmFor: TableState | null = null;
  /** The table as it was before the last hand was cleared away, and whether views still show that hand. */
  let lastResult: TableState | null = null;
  let showsLastResult = false;
  /** Each change that listeners have yet to hear of, with the state just after it. */
  const unannounced: { change?: Change; state: TableState }[] = [];

  const getTable = () => table;
  const sharkLoader = createSharkLoader({ registry, clock, report, onSettled: resumeAfterLoad });
  const { strategyOf } = sharkLoader;
  // With no pauses, the table's time moves only by jumps, so the same seed always gives the same times.
  const time = createStopwatch(skipPauses ? { now: () => 0 } : clock);
  const alarm = createAlarm(clock);
  const queue = createQueue(answerWait, report);
  const { run } = queue;
  const lifecycle = createLifecycle({ run, beforeStart, onChange: followLifecycle });
  const bots = createBotTurns({ getTable, strategyOf, run, dispatch, report });
  const rebuys = createRebuys({
    getTable,
    callbacks,
    lifecycle,
    run,
    dispatch,
    refresh: announce,
    affordable,
  });
  const nextHand = createNextHand({
    getTable,
    planHand,
    clock,
    lifecycle,
    run,
    dispatch,
    orStop,
    report,
    showLastResult,
  });

  /** The state to make views from. It is behind `getTable` only while a listener changes the table. */
  function getAnnouncedTable(): TableState {
    const announced = unannounced[0]?.state ?? table;
    return showsLastResult && lastResult ? withLastHand(announced, lastResult) : announced;
  }

  function showLastResult(shows: boolean): void {
    if (!lastResult || shows === showsLastResult) return;
    showsLastResult = shows;
    announce();
  }

  /** Tells of changes in the order that they happened, even where a listener causes the next one. */
  function announce(change?: Change): void {
    if (unannounced.push({ change, state: table }) > 1) return;
    while (unannounced.length > 0) {
      try {
        onChange(unannounced[0].change);
      } catch (error) {
        report(error);
      }
      unannounced.shift();
    }
  }

  /** Gives the engine an input, and throws if it is refused. `onAccepted` runs before anyone hears of the change. */
  function dispatch(input: Input, onAccepted?: () => void): void {
    const before = table;
    const result = step(before, input, time.now());
    onAccepted?.();
    if (result.state === before) return;
    // Freezing guards the state from those who watch it, and doubles the cost of a table that has none.
    table = skipPauses ? result.state : freeze(result.state);
    if (before.hand && !table.hand && !table.tournament) lastResult = before;
    if (input.type === 'show' && showsLastResult)
      lastResult = step(withLastHand(table, lastResult!), input, 0).state;
    if (input.type === 'join' && !table.hand) delayDeal();
    runOrStopTime();
    const change = { before, result };
    onStep?.(change);
    announce(change);
  }

  function delayDeal(): void {
    const now = time.now();
    if (now >= noDealBefore) dealDelayedAt = now;
    noDealBefore = Math.min(now + joinDelay, dealDelayedAt + MOST_JOIN_DELAYS * joinDelay);
  }

  /** For a step that the table cannot do without. One that fails would fail for ever, so play stops there. */
  function orStop(work: () => void): void {
    try {
      work();
    } catch (error) {
      lifecycle.setPhase('ended');
      report(blame('step-failed', 'The table has stopped, because its next step', error));
    }
  }

  /** Does some work once the table's time reaches `moment`. A shorter `delay` makes the time jump there. */
  function at(moment: number, work: () => void, delay = moment - time.now()): void {
    alarmFor = table;
    alarm.set(delay, () => run(() => jumpTo(moment, work)));
  }

  function jumpTo(moment: number, work: () => void): void {
    alarmFor = null;
    time.skipTo(moment);
    orStop(work);
  }

  function tickAt(moment: number): void {
    const tick = () => dispatch({ type: 'tick' });
    if (skipPauses) run(() => jumpTo(moment, tick));
    else at(moment, tick, skippedDeal === table.dealCount ? 1 : undefined);
  }

  /** The turn loop. It runs whenever the queue has emptied, and sets in motion whatever the table waits for. */
  function answerWait(): void {
    if (alarmFor === table) return;
    alarm.clear();
    if (!time.isRunning()) return;
    const wait = waitOf(table);
    bots.cancelIfStale(wait);
    if (wait.for === 'tick') {
      tickAt(wait.until);
    } else if (wait.for === 'move') {
      if (wait.deadline !== null) at(wait.deadline, () => bots.timeOut(wait.turnId));
      bots.ask(wait.turnId);
    } else if (wait.for === 'review') {
      run(() => orStop(() => dispatch(reviewInput(table, strategyOf, report))));
    } else if (time.now() < noDealBefore) {
      at(noDealBefore, () => {});
    } else if (!rebuys.askForBustedBots()) {
      nextHand.advance();
    }
  }

  function beforeStart(): void {
    if (table.key === null) dispatch({ type: 'start', key: drawKey() });
  }

  function followLifecycle(): void {
    if (!lifecycle.isActive()) bots.cancel();
    if (lifecycle.phase() === 'ended') nextHand.reset();
    rebuys.resumeIfLoaded();
    resetAlarm();
  }

  /** The table's time also stands still while it waits for the shark's code, so a slow load changes nothing in the game. */
  function runOrStopTime(): void {
    const isPlaying = lifecycle.status() === 'playing';
    if (isPlaying) sharkLoader.loadFor(table);
    time.setRunning(isPlaying && !sharkLoader.isAwaited(table));
  }

  /** A table that was not waiting keeps its alarm, and so its place among a room's timers. */
  function resumeAfterLoad(): void {
    if (!time.isRunning()) run(resetAlarm);
  }

  /** After a change that was no step: tells the listeners, and has the alarm set afresh. */
  function resetAlarm(): void {
    alarmFor = null;
    runOrStopTime();
    announce();
  }

  function status(): TableStatus {
    const current = lifecycle.status();
    return current === 'playing' && waitOf(table).for === 'players' ? 'waiting' : current;
  }

  /** Goes on from another table, whose times count from now. */
  function replace(other: TableState): void {
    bots.cancel();
    nextHand.reset();
    skippedDeal = 0;
    lastResult = null;
    showsLastResult = false;
    table = freeze(shiftTimes(other, time.now()));
    resetAlarm();
  }

  function skipHand(): void {
    skippedDeal = table.dealCount;
    resetAlarm();
  }

  return {
    ...queue,
    getTable,
    getAnnouncedTable,
    status,
    time,
    lifecycle,
    dispatch,
    /** Tells listeners of a change that is none of the table's own, such as a player's choice. */
    refresh: () => announce(),
    replace,
    skipHand,
    requestRebuy: rebuys.request,
    /** The chips of a player's rebuy that the host has yet to answer, or 0. */
    pendingRebuy: rebuys.pendingChips,
  };
}

export type Runner = ReturnType<typeof createRunner>;
