import { checkBoolean, checkObject } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import { checkMove } from '../../engine/hand/move';
import { projected, seatOf } from '../../engine/table/seating';
import { pickOptions } from '../../engine/table/settings';
import type { Input, TableState } from '../../engine/table/state';
import { createTable, isOpenTurn, step, waitOf } from '../../engine/table/step';
import { viewOf } from '../../engine/table/view';
import { systemClock } from '../clock';
import { createLazyStore } from '../lazy-store';
import { freeze } from '../same';
import { checkStrategyId, idOf, toNewcomer, withStrategyId, type Registry } from '../seats';
import { checkSources, drawKey } from '../sources';
import { createCountdown } from './countdown';
import { createHost, pickCallbacks, type Host } from './host';
import { changeLineup } from './lineup';
import { checkSight, project, viewerOf } from './projection';
import { createRunner, type Change, type Runner, type RunnerOptions } from './runner';
import { readSnapshot, takeSnapshot, type TableSnapshot } from './snapshot';
import type { PlayerRef, TableChanges, TableConfig, TableStore, TableStoreState } from './types';

/** What a tournament, a room or a saved game adds to a table. */
export interface TableExtension extends Pick<RunnerOptions, 'gather'> {
  /** Amends a table that is new. */
  prepare?: (table: TableState) => TableState;
  /** Hears of each change before anyone else, with the step that made it where there was one. */
  onChange?: (change?: Change) => void;
  takeOver?: () => void;
  /** Strategies that it shares with other tables. */
  registry?: Registry;
}

/** A store, with the workings that the modules around it need. */
export interface TableCore {
  store: TableStore;
  runner: Runner;
  host: Host;
  registry: Registry;
  snapshot: () => TableSnapshot;
  isWatched: () => boolean;
  /** Goes on from a snapshot. One that is refused changes nothing. */
  load: (snapshot: TableSnapshot) => void;
}

export function buildTable(
  config: TableConfig,
  { prepare = (table) => table, onChange, takeOver, gather, registry = new Map() }: TableExtension = {},
): TableCore {
  checkObject('The config', config);
  checkSources(config);
  const { clock = systemClock, seed, rng, restore } = config;
  const host = createHost(config);
  let sight = checkSight(config);
  const first = changeLineup(
    { seats: [], botStrategy: undefined },
    { ...config, seats: config.seats ?? (restore && []) },
    registry,
  );
  const keep = (known: Registry) => known.forEach((strategy, id) => registry.set(id, strategy));
  keep(first.registry);
  let { lineup } = first;
  const initial =
    restore === undefined
      ? prepare(
          createTable(
            pickOptions(config),
            first.newcomers!.map((newcomer) => newcomer ?? null),
          ),
        )
      : readSnapshot(restore, registry);

  const runner = createRunner({
    initial,
    clock,
    host,
    registry,
    gather,
    drawKey: () => drawKey({ seed, rng }),
    getView: () => api.getState().view,
    onChange(change) {
      onChange?.(change);
      publish();
      timer.update();
      // The viewer is who it was before the step, so a player who leaves as a hand ends still gets their record.
      if (change) host.announce(change.before, change.result, viewerOf(change.before, sight));
    },
  });
  const { getTable, run, dispatch, time } = runner;
  const timer = createCountdown(clock, time, () => getTable().turn, host.report);

  function idFor(player: PlayerRef | undefined): string {
    const table = getTable();
    if (typeof player === 'string') return player;
    const id = player === undefined ? viewerOf(table, sight).playerId : table.seats[player]?.id;
    if (id) return id;
    const why =
      player === undefined
        ? 'The viewer is a spectator, so name a player'
        : `Nobody sits in seat ${quote(player)}`;
    throw new PokerError('unknown-player', `${why}.`);
  }

  /** Sends an input about a player. Who that is, is settled when the input's turn in the queue comes. */
  const send = (player: PlayerRef | undefined, toInput: (playerId: string) => Input) =>
    run(() => dispatch(toInput(idFor(player))));

  /** Sends an input that may bring a strategy, which is kept only if the input is accepted. */
  const sendWithStrategy = (toInput: (known: Registry) => Input) =>
    run(() => {
      const known = new Map(registry);
      dispatch(toInput(known));
      keep(known);
    });

  function configure(changes: TableChanges): void {
    checkObject('The changes', changes);
    const callbacks = pickCallbacks(changes);
    const newSight = checkSight({ ...sight, ...changes });
    const changed = changeLineup(lineup, changes, registry, projected(getTable()));
    const options = pickOptions(changes);
    const input = { type: 'configure', options, seats: changed.newcomers } as const;
    const reshapes = changed.newcomers !== undefined || Object.keys(options).length > 0;
    // Tried first, so that a refusal leaves the functions as they were too.
    if (reshapes) step(getTable(), input, 0);

    Object.assign(host.callbacks, callbacks);
    keep(changed.registry);
    lineup = changed.lineup;
    sight = newSight;
    if (reshapes) dispatch(input);
    else if ('viewer' in changes || 'reveal' in changes) runner.refresh();
  }

  const actions: Omit<TableStoreState, 'view' | 'setup'> = {
    start: () =>
      run(() => {
        runner.setLife('running');
        runner.setHold('released', false);
      }),
    stop: () => run(() => runner.setLife('ended')),
    pause: () => run(() => runner.setHold('pause', true)),
    resume: () => run(() => runner.setHold('pause', false)),
    act(move, named) {
      const table = getTable();
      const turnId = named === undefined ? table.turnId : named;
      if (turnId === null || !time.isRunning() || !isOpenTurn(waitOf(table), turnId, time.now()))
        return false;
      const { id, strategy } = table.seats[table.turn!.seat]!;
      // Another human's turn can be played only by naming it.
      const meant = named === undefined ? (viewerOf(table, sight).playerId ?? id) : id;
      if (strategy !== null || id !== meant || turnId === answeredTurn) return false;
      checkMove(table.hand!, move);
      answeredTurn = turnId;
      const { action, amount } = move;
      run(() => dispatch({ type: 'move', turnId, move: { action, amount } }));
      return true;
    },
    configure: (changes) => run(() => configure(changes)),
    snapshot: () => takeSnapshot(getTable(), time.now()),
    viewFor(player) {
      const playerId = player === null ? null : idFor(player);
      if (playerId !== null) seatOf(getTable(), playerId);
      return freeze(viewOf(getTable(), { playerId, reveal: sight.reveal === true }, runner.status()));
    },
    join: (player, seat) =>
      sendWithStrategy((known) => {
        const config = withStrategyId(
          known,
          player,
          `join-${seat ?? projected(getTable()).seats.indexOf(null)}`,
        );
        return { type: 'join', seat, player: toNewcomer(known, 'The player', config, lineup.botStrategy) };
      }),
    leave: (player) => send(player, (playerId) => ({ type: 'leave', playerId })),
    sitOut: (player, out = true) =>
      send(player, (playerId) => ({ type: 'sit-out', playerId, out: checkBoolean('out', out) })),
    showCards: (player) => send(player, (playerId) => ({ type: 'show', playerId })),
    rebuy: (player, chips) =>
      run(() => {
        const input = {
          type: 'rebuy',
          playerId: idFor(player),
          amount: chips ?? getTable().settings.stack,
        } as const;
        step(getTable(), input, 0);
        runner.requestRebuy(input.playerId, input.amount);
      }),
    setStrategy: (player, given) =>
      sendWithStrategy((known) => {
        const playerId = idFor(player);
        const strategy =
          given === null ? null : checkStrategyId(known, 'The strategy', idOf(known, given, playerId));
        return { type: 'set-strategy', playerId, strategy };
      }),
    resetTilt: (player) =>
      run(() => {
        const ids =
          player === undefined ? getTable().seats.flatMap((seated) => seated?.id ?? []) : [idFor(player)];
        for (const playerId of ids) dispatch({ type: 'forget', playerId });
      }),
    takeOver: () => takeOver?.(),
    skipHand: () => run(() => runner.skipHand()),
  };
  /** The last turn for which a move was taken, though it may still be in the queue. */
  let answeredTurn = 0;

  const { api, publish, isWatched } = createLazyStore(
    () => project(getTable(), sight, runner.status()),
    actions,
    host.report,
  );
  const holders = new Set<object>();
  const shared: TableStore = {
    ...api,
    countdown: timer.countdown,
    retain() {
      const holder = {};
      run(() => {
        if (runner.status() === 'idle') runner.setLife('running');
        holders.add(holder);
        runner.setHold('released', false);
      });
      return () =>
        run(() => {
          if (!holders.delete(holder) || holders.size > 0) return;
          runner.setHold('released', true);
          runner.abandonQuestion();
        });
    },
    hold() {
      const reason = {};
      run(() => runner.setHold(reason, true));
      return () => run(() => runner.setHold(reason, false));
    },
  };

  function load(snapshot: TableSnapshot): void {
    const table = readSnapshot(snapshot, registry);
    answeredTurn = 0;
    runner.replace(table);
  }
  return { store: shared, runner, host, registry, load, isWatched, snapshot: actions.snapshot };
}
