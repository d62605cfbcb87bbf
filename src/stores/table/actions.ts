import { checkBoolean, checkObject } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import { checkMove } from '../../engine/hand/move';
import type { HandRecord } from '../../engine/history/record';
import { unknownOptions } from '../../engine/spelling';
import { joiningPlayers, afterRequests, seatOf } from '../../engine/table/queue';
import { pickOptions } from '../../engine/table/settings';
import type { Input } from '../../engine/table/state';
import { isOpenTurn, step, waitOf } from '../../engine/table/step';
import { viewOf } from '../../engine/table/view';
import { TABLE_NAMES } from './option-names';
import { checkPreferences, type PreferencesStore } from '../client/preferences';
import { freeze } from '../runtime/plain-data';
import { writeTable } from '../saves/table-format';
import { checkStrategyId, idOf, toNewcomer, withStrategyId, type Registry } from '../strategies/seats';
import { pickCallbacks, type Host } from './callbacks';
import { changeLineup, type Lineup } from './lineup';
import { checkSight, viewerOf, type Sight } from './projection';
import type { Runner } from './runner';
import type { PlayerRef, TableChanges, TableStoreState } from './types';

/** What all who look at one table have in common. */
export interface Shared {
  runner: Runner;
  host: Host;
  registry: Registry;
  lineup: Lineup;
  /** The last turn for which a move was taken, though it may still be in the queue. */
  answeredTurn: number | null;
  preferences: PreferencesStore;
  takeOver: (() => void) | undefined;
  /** Whether `beforeHand` belongs to the kit and not to the host. */
  plansHands: boolean;
}

/** One viewer's side of a table. */
export interface Window {
  sight: Sight;
  history: readonly HandRecord[];
}

/** Everything that can be done to a table through one window. */
export function createActions(
  shared: Shared,
  window: Window,
): Omit<TableStoreState, 'view' | 'setup' | 'preferences'> {
  const { runner, host, registry } = shared;
  const { getTable, run, dispatch, time } = runner;
  const keep = (known: Registry) => known.forEach((strategy, id) => registry.set(id, strategy));

  function idFor(player: PlayerRef | undefined): string {
    const table = getTable();
    if (typeof player === 'string') return player;
    const id = player === undefined ? viewerOf(table, window.sight).playerId : table.seats[player]?.id;
    if (id) return id;
    const why =
      player === undefined
        ? 'The viewer is a spectator, so name a player'
        : `Nobody sits in seat ${quote(player)}`;
    throw new PokerError('unknown-player', `${why}.`);
  }

  /** While another tab has the game, a change here would be lost as the game comes back. */
  const change = (job: () => void) =>
    run(() => {
      if (!runner.isLocked()) return job();
      host.report(
        new PokerError('storage-failed', 'The table is open in another tab, so it was not changed.'),
      );
    });

  /** Sends an input about a player. Who that is, is settled when the input's turn in the queue comes. */
  const send = (player: PlayerRef | undefined, toInput: (playerId: string) => Input) =>
    change(() => dispatch(toInput(idFor(player))));

  /** Sends an input that may bring a strategy, which is kept only if the input is accepted. */
  const sendWithStrategy = (toInput: (known: Registry) => Input) =>
    change(() => {
      const known = new Map(registry);
      dispatch(toInput(known));
      keep(known);
    });

  function configure(changes: TableChanges): void {
    checkObject('The changes', changes);
    const callbacks = pickCallbacks(changes);
    if (shared.plansHands && 'beforeHand' in callbacks)
      throw new PokerError(
        'invalid-option',
        'beforeHand cannot be changed in a tournament, which plans its own hands.',
      );
    const newSight = checkSight({ ...window.sight, ...changes });
    const changed = changeLineup(shared.lineup, changes, registry, afterRequests(getTable()));
    const options = pickOptions(changes);
    const input = { type: 'configure', options, seats: changed.newcomers } as const;
    const reshapes = changed.newcomers !== undefined || Object.keys(options).length > 0;
    // Tried first, so that a refusal leaves the functions as they were too.
    if (reshapes) step(getTable(), input, 0);

    Object.assign(host.callbacks, callbacks);
    keep(changed.registry);
    shared.lineup = changed.lineup;
    if (window.sight.viewer !== newSight.viewer) window.history = [];
    window.sight = newSight;
    if (reshapes) dispatch(input);
    else if ('viewer' in changes || 'reveal' in changes) runner.refresh();
    for (const warning of unknownOptions(changes, TABLE_NAMES, 'a table')) host.report(warning);
  }

  return {
    start: () =>
      run(() => {
        runner.setLife('running');
        runner.setHold('released', false);
      }),
    stop: () => run(() => runner.setLife('ended')),
    pause: () => run(() => runner.setPaused(true)),
    resume: () => run(() => runner.setPaused(false)),
    act(move, named) {
      const table = getTable();
      const turnId = named === undefined ? table.turnId : named;
      if (turnId === null || !time.isRunning() || !isOpenTurn(waitOf(table), turnId, time.now()))
        return false;
      const { id, strategy } = table.seats[table.turn!.seat]!;
      // Another human's turn can be played only by naming it.
      const meant = named === undefined ? (viewerOf(table, window.sight).playerId ?? id) : id;
      if (strategy !== null || id !== meant || turnId === shared.answeredTurn) return false;
      checkMove(table.hand!, move);
      shared.answeredTurn = turnId;
      const { action, amount } = move;
      run(() => dispatch({ type: 'move', turnId, move: { action, amount } }));
      return true;
    },
    configure: (changes) => run(() => configure(changes)),
    prefer(changes) {
      shared.preferences.setState({ ...checkPreferences(changes) });
    },
    snapshot: () => writeTable(getTable(), time.now()),
    viewFor(player) {
      const playerId = player === null ? null : idFor(player);
      const isJoining = joiningPlayers(getTable()).some(({ id }) => id === playerId);
      if (playerId !== null && !isJoining) seatOf(getTable(), playerId);
      return freeze(viewOf(getTable(), { playerId, reveal: window.sight.reveal === true }, runner.status()));
    },
    join: (player, seat) =>
      sendWithStrategy((known) => {
        const config = withStrategyId(
          known,
          player,
          `join-${seat ?? afterRequests(getTable()).seats.indexOf(null)}`,
        );
        return {
          type: 'join',
          seat,
          player: toNewcomer(known, 'The player', config, shared.lineup.botStrategy),
        };
      }),
    leave: (player) => send(player, (playerId) => ({ type: 'leave', playerId })),
    sitOut: (player, out = true) =>
      send(player, (playerId) => ({ type: 'sit-out', playerId, out: checkBoolean('out', out) })),
    showCards: (player) => send(player, (playerId) => ({ type: 'show', playerId })),
    rebuy: (player, chips) =>
      change(() => {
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
    history: () => window.history,
    takeOver: () => shared.takeOver?.(),
    skipHand: () => run(() => runner.skipHand()),
  };
}
