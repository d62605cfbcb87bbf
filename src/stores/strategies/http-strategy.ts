import type { Strategy } from '../../engine/bots/strategy';
import { checkInteger, refuse } from '../../engine/checks';

/** How an HTTP bot is called. */
export interface HttpOptions {
  /** Milliseconds to wait for its whole reply, up to 30,000. Default 5,000. The table's timer runs too. */
  timeout?: number;
}

/** A bot that lives at an address. */
export interface HttpStrategy extends Strategy {
  readonly serviceUrl: string;
}

function checkUrl(text: string): URL {
  let url;
  try {
    url = typeof text === 'string' ? new URL(text) : null;
  } catch {
    // Refused below.
  }
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    refuse('serviceUrl', 'an http or https URL', text);
  if (url.username || url.password) refuse('serviceUrl', 'a URL without a user name or password', url.host);
  return url;
}

export const checkTimeout = (timeout = 5000): number => checkInteger('timeout', timeout, 1, 30_000);

/** A bot that is asked for each move over HTTP, in the botpoker protocol. Where it fails, it checks or folds. */
export function httpStrategy(serviceUrl: string, options: HttpOptions = {}): HttpStrategy {
  const { host } = checkUrl(serviceUrl);
  const timeout = checkTimeout(options.timeout);
  return {
    name: host,
    serviceUrl,
    timing: { steady: true },
    // Loaded on demand, so that a table of local bots carries none of the protocol.
    decide: async (context) => (await import('./http-requests')).askForMove(serviceUrl, context, timeout),
  };
}
