const copy = (value) => JSON.parse(JSON.stringify(value));

/**
 * A client at the far end of a slow line. Every state, tick, command and result is turned into JSON, and arrives
 * `delay` milliseconds later on the clock. While the line is down, messages are lost.
 */
export function lateClient(near, clock, delay = 300) {
  let state = copy(near.getState());
  let timer = copy(near.countdown.getSnapshot());
  const stateListeners = new Set();
  const timerListeners = new Set();
  const received = [];
  const sent = [];
  let isUp = true;

  function carry(message, arrive) {
    const text = JSON.stringify(message);
    clock.setTimeout(() => isUp && arrive(JSON.parse(text)), delay);
  }

  function show(next) {
    received.push((state = next));
    for (const listener of stateListeners) listener(state);
  }

  near.subscribe((next) => carry(next, show));
  near.countdown.subscribe(() =>
    carry(near.countdown.getSnapshot(), (next) => {
      timer = next;
      for (const listener of timerListeners) listener();
    }),
  );

  const listenTo = (listeners) => (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };

  const client = {
    getState: () => state,
    subscribe: listenTo(stateListeners),
    countdown: { getSnapshot: () => timer, subscribe: listenTo(timerListeners) },
    send: (command) =>
      new Promise((resolve) => {
        sent.push(copy(command));
        carry(command, async (arrived) => carry(await near.send(arrived), resolve));
      }),
  };

  return {
    client,
    received,
    sent,
    drop() {
      isUp = false;
      show({ ...state, connection: 'reconnecting' });
    },
    reconnect() {
      isUp = true;
      show(copy(near.getState()));
    },
  };
}
