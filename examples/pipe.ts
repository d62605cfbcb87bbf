import type { CommandResult, DecisionTimer, HandRecord, TableClient, TableClientState } from 'feltkit/stores';

/** Anything that carries text both ways and keeps it in order, such as a WebSocket or a worker's port. */
export interface Pipe {
  send: (text: string) => void;
  onMessage: (listener: (text: string) => void) => void;
  onClose: (listener: () => void) => void;
}

/** Where the table runs: serves one player's client until the pipe closes. */
export function serve(client: TableClient, pipe: Pipe): void {
  let isOpen = true;
  let lastHandSent: HandRecord | undefined;
  const post = (message: object) => isOpen && pipe.send(JSON.stringify(message));
  const postTimer = () => post({ timer: client.countdown.getSnapshot() });

  // The history is by far the largest part, so each hand is sent only once.
  function postState() {
    const { history, ...state } = client.getState();
    const alreadySent = lastHandSent ? history.indexOf(lastHandSent) + 1 : 0;
    lastHandSent = history.at(-1);
    post({ state, alreadySent, newHands: history.slice(alreadySent) });
  }

  postState();
  postTimer();
  const stops = [client.subscribe(postState), client.countdown.subscribe(postTimer)];
  pipe.onClose(() => {
    isOpen = false;
    stops.forEach((stop) => stop());
  });
  pipe.onMessage((text) => {
    let request;
    try {
      request = JSON.parse(text);
    } catch {
      return;
    }
    const id = request?.id;
    if (isOpen && typeof id === 'number')
      void client.send(request.command).then((result) => post({ id, result }));
  });
}

/**
 * Where the player is. Give the function that it returns a pipe, and a new one after each drop. `onReady` gets the
 * client once, when its first state has arrived.
 */
export function receive(onReady: (client: TableClient) => void): (pipe: Pipe) => void {
  const offline: CommandResult = { ok: false, error: 'The connection was lost.' };
  const awaited = new Map<number, (result: CommandResult) => void>();
  const listeners = new Set<(state: TableClientState) => void>();
  let line: Pipe | null = null;
  let state: TableClientState;
  let timer: DecisionTimer | null = null;
  let lastId = 0;

  function subscribe(listener: (state: TableClientState) => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  const client: TableClient = {
    getState: () => state,
    subscribe,
    countdown: { getSnapshot: () => timer, subscribe },
    send: (command) =>
      new Promise((resolve) => {
        if (!line) return resolve(offline);
        awaited.set(++lastId, resolve);
        line.send(JSON.stringify({ id: lastId, command }));
      }),
  };

  function onMessage(text: string) {
    const message = JSON.parse(text);
    if ('result' in message) {
      awaited.get(message.id)?.(message.result);
      awaited.delete(message.id);
      return;
    }
    if ('timer' in message) timer = message.timer;
    else {
      const isFirst = !state;
      const kept = message.alreadySent > 0 ? state.history.slice(-message.alreadySent) : [];
      state = { ...message.state, history: [...kept, ...message.newHands] };
      if (isFirst) onReady(client);
    }
    listeners.forEach((listener) => listener(state));
  }

  function onClose() {
    line = null;
    awaited.forEach((resolve) => resolve(offline));
    awaited.clear();
    if (state) state = { ...state, connection: 'reconnecting' };
    listeners.forEach((listener) => listener(state));
  }

  return (pipe) => {
    line = pipe;
    pipe.onMessage(onMessage);
    pipe.onClose(onClose);
  };
}
