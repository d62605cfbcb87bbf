/** The one client that components and hooks use. A host passes a store or a player's client, and both become this. */
import { PokerError, quote } from '../../engine/errors';
import type { TableView } from '../../engine/table/view';
import { abilitiesAtSeat } from '../client/abilities';
import { checkCommand, toResult } from '../client/commands';
import { trackCommands, type TrackedClient, type TrackedState } from '../client/pending-commands';
import type { TableClient } from '../client/types';
import { deriveStore } from '../runtime/derived-store';
import type { Mountable } from '../runtime/lifecycle';
import { isThenable } from '../runtime/queue';
import { runCommand } from './run-command';
import type { TableSetupValue, TableStore, TableStoreState } from './types';

/** What a table that runs in this page lets its own viewer do, and lets no connected player do. */
export interface LocalControls
  extends Mountable, Pick<TableStoreState, 'pause' | 'resume' | 'configure' | 'skipHand' | 'takeOver'> {}

export interface ScreenState extends TrackedState {
  /** Present along with `local`, for the form that calls its `configure`. */
  setup?: TableSetupValue;
}

export interface ScreenClient extends TrackedClient<ScreenState> {
  /** `null` unless it was made from a store. */
  local: LocalControls | null;
}

/** Where several humans share one screen, each sees their own cards on their own turn. */
function shownView({ view, viewFor }: TableStoreState): TableView {
  const isHumansTurn = view.toAct !== null && !view.seats[view.toAct]?.bot;
  return view.hotSeat && isHumansTurn ? { ...viewFor(view.toAct), hotSeat: true } : view;
}

function stateOf(state: TableStoreState): ScreenState {
  const view = shownView(state);
  return {
    view,
    // The host seats and removes a store's own viewer, so the table draws no buttons for that.
    can: { ...abilitiesAtSeat(view), sit: false, leave: false, prefer: true },
    history: state.history(),
    connection: 'connected',
    preferences: state.preferences,
    setup: state.setup,
  };
}

function fromStore(store: TableStore): ScreenClient {
  const derived = deriveStore(store, stateOf);
  return {
    ...derived,
    countdown: store.countdown,
    send: (command) =>
      toResult(() => runCommand(checkCommand(command), derived.getState().view, store.getState())),
    act: (move, turnId) => store.getState().act(move, turnId),
    local: {
      retain: () => store.retain(),
      hold: () => store.hold(),
      pause: () => store.getState().pause(),
      resume: () => store.getState().resume(),
      configure: (changes) => store.getState().configure(changes),
      skipHand: () => store.getState().skipHand(),
      takeOver: () => store.getState().takeOver(),
    },
  };
}

export const isClient = (source: object): source is TableClient => 'send' in source;

const made = /* @__PURE__ */ new WeakMap<TableStore | TableClient, ScreenClient>();

/** The same source always gives the same object, so it can be called in a render. */
export function screenClientOf(source: TableStore | TableClient): ScreenClient {
  if (typeof source?.getState !== 'function') {
    const given = isThenable(source) ? 'a promise, which needs an await' : quote(source);
    throw new PokerError('invalid-option', `store must be a table's store or a client, but it is ${given}.`);
  }
  if (!made.has(source))
    made.set(source, isClient(source) ? { ...trackCommands(source), local: null } : fromStore(source));
  return made.get(source)!;
}
