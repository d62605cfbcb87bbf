/** Calls a host's callback, which may throw at once or reject later. Neither gets past this file. */
import { blame, type PokerError } from '../../engine/errors';

export type Report = (error: PokerError) => void;

/** Gives an error to the host's `onError`, or else to the console. */
export function reportTo(onError: Report | undefined, error: PokerError): void {
  new Promise((resolve) => resolve((onError ?? console.error)(error))).catch(console.error);
}

/** `name` is the callback's, for the error. */
export function callHost(name: string, call: () => unknown, report: Report): void {
  new Promise((resolve) => resolve(call())).catch((error: unknown) =>
    report(blame('callback-failed', name, error)),
  );
}
