/** Wraps a player's client for drawing. Its answers may come late, or never, and the screen must show that. */
import { createStore } from 'zustand/vanilla';
import { checkFunction } from '../../engine/checks';
import type { Move } from '../../engine/hand/types';
import { deriveStore } from '../runtime/derived-store';
import type { ReadableStore } from '../runtime/lazy-store';
import type { ClientAbilities, CommandResult, TableClient, TableClientState, TableCommand } from './types';

export interface StateForScreen extends TableClientState {
  /** A move has been sent for this turn, and the table has not yet moved on. */
  isSending?: boolean;
  /** Why the latest command was refused. It is dropped at the next command or hand. */
  refusal?: string;
}

export interface ClientForScreen<State = StateForScreen>
  extends ReadableStore<State>, Pick<TableClient, 'countdown' | 'send'> {
  /** Plays a move. Gives false if it is not the viewer's turn, or no longer the turn that is named. */
  act: (move: Move, turnId?: number | null) => boolean;
}

interface Outbox {
  sentTurn: number | null;
  refusal: { error: string; handNumber: number } | null;
}

const OFFLINE: ClientAbilities = {
  act: false,
  sit: false,
  sitOut: false,
  show: false,
  rebuy: false,
  leave: false,
  prefer: false,
};

function stateOf(state: TableClientState, { sentTurn, refusal }: Outbox): StateForScreen {
  const { view, connection } = state;
  const can = connection === 'connected' ? state.can : OFFLINE;
  return {
    ...state,
    view: view.legal && !can.act ? { ...view, legal: null } : view,
    can,
    isSending: sentTurn !== null && sentTurn === view.turnId,
    refusal: refusal?.handNumber === view.handNumber ? refusal.error : undefined,
  };
}

/** A host's own client may be a class, make a new copy of its state for each call, or reject when its socket fails. */
export function fromClient(client: TableClient): ClientForScreen {
  for (const name of ['getState', 'subscribe', 'send'] as const)
    checkFunction(`The client's ${name}`, client[name]);
  checkFunction("The client's countdown.subscribe", client.countdown?.subscribe);
  const outbox = createStore<Outbox>(() => ({ sentTurn: null, refusal: null }));

  /** A move that was on its way when the line dropped may be lost, so it can be played again. */
  function forgetStaleMove(): void {
    const { view, connection } = client.getState();
    const { sentTurn } = outbox.getState();
    if (sentTurn !== null && (sentTurn !== view.turnId || connection !== 'connected'))
      outbox.setState({ sentTurn: null });
  }

  function subscribe(listener: () => void) {
    const stops = [client.subscribe(forgetStaleMove), client.subscribe(listener), outbox.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  }
  const store = deriveStore({ getState: () => client.getState(), subscribe }, (state) =>
    stateOf(state, outbox.getState()),
  );
  const timer = deriveStore(
    {
      getState: () => client.countdown.getSnapshot(),
      subscribe: (listener) => client.countdown.subscribe(listener),
    },
    (snapshot) => snapshot,
  );

  async function send(command: TableCommand): Promise<CommandResult> {
    const isMove = command?.type === 'act';
    outbox.setState({ refusal: null, ...(isMove && { sentTurn: command.turnId }) });
    let result: CommandResult;
    try {
      result = await client.send(command);
    } catch (error) {
      result = { ok: false, error: error instanceof Error ? error.message : String(error) };
    }
    if (result.ok) return result;
    const refusal = { error: result.error, handNumber: client.getState().view.handNumber };
    const isLatestMove = isMove && outbox.getState().sentTurn === command.turnId;
    outbox.setState({ refusal, ...(isLatestMove && { sentTurn: null }) });
    return result;
  }

  function act(move: Move, turnId = store.getState().view.turnId): boolean {
    const { view, can, isSending } = store.getState();
    if (!can.act || isSending || turnId === null || turnId !== view.turnId) return false;
    void send({ type: 'act', move, turnId });
    return true;
  }

  return { ...store, countdown: { getSnapshot: timer.getState, subscribe: timer.subscribe }, send, act };
}
