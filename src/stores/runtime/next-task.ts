interface Immediate {
  setImmediate?: (callback: () => void) => unknown;
}

// Taken at import, so that a test's fake timers do not replace it.
const { setImmediate } = globalThis as Immediate;

/** Resolves in a later task, by when every chain of promises has run to its end. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (setImmediate) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
