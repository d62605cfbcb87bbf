import type {
  CommandResult,
  DecisionTimer,
  TableClient,
  TableClientState,
  TableCommand,
} from 'feltkit/stores';

/** Anything that carries text both ways and keeps it in order, such as a WebSocket or a worker's port. */
export interface Pipe {
  send: (text: string) => void;
  onMessage: (listener: (text: string) => void) => void;
}

/** Where the table runs: serves one player's client. Call the result when the pipe closes. */
export function serve(client: TableClient, pipe: Pipe): () => void {
  let isClosed = false;
  const post = (message: object) => pipe.send(JSON.stringify(message));
  const postState = () => post({ state: client.getState() });
  const postTimer = () => post({ timer: client.countdown.getSnapshot() });

  pipe.onMessage((text) => {
    let request: { id: number; command: TableCommand } | null;
    try {
      request = JSON.parse(text);
    } catch {
      return;
    }
    if (isClosed || typeof request?.id !== 'number') return;
    void client.send(request.command).then((result) => post({ id: request.id, result }));
  });
  const stops = [client.subscribe(postState), client.countdown.subscribe(postTimer)];
  postState();
  postTimer();
  return () => {
    isClosed = true;
    stops.forEach((stop) => stop());
  };
}

/** Where the player is: resolves with a client once the first state has arrived. */
export function receive(pipe: Pipe): Promise<TableClient> {
  let state: TableClientState;
  let timer: DecisionTimer | null = null;
  let lastId = 0;
  const awaited = new Map<number, (result: CommandResult) => void>();
  const listeners = new Set<(state: TableClientState) => void>();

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
        awaited.set(++lastId, resolve);
        pipe.send(JSON.stringify({ id: lastId, command }));
      }),
  };

  return new Promise((resolve) =>
    pipe.onMessage((text) => {
      const message = JSON.parse(text);
      if ('result' in message) {
        awaited.get(message.id)?.(message.result);
        awaited.delete(message.id);
        return;
      }
      if ('timer' in message) timer = message.timer;
      else state = message.state;
      resolve(client);
      for (const listener of listeners) listener(state);
    }),
  );
}
