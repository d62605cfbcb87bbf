import type { GameContext } from '../../engine/bots/strategy';
import type { Move } from '../../engine/hand/types';
import { betRequest, readReply } from '../../engine/tournament/botpoker';

/** In bytes. A reply is one number. */
const LONGEST_REPLY = 4096;
const LONGEST_VERSION = 200;

async function readBody({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let part; (part = await reader?.read()) && !part.done;) {
    bytes += part.value.length;
    if (bytes > LONGEST_REPLY) throw new Error(`its reply is longer than ${LONGEST_REPLY} bytes.`);
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}

/** One request, with no retry. A redirect is not followed, because the host never configured where it leads. */
async function call(serviceUrl: string, path: string, timeout: number, { signal, ...init }: RequestInit) {
  const url = new URL(serviceUrl);
  url.pathname = url.pathname.replace(/\/?$/, `/${path}`);
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener('abort', abort);
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, {
      ...init,
      signal: controller.signal,
      credentials: 'omit',
      redirect: 'manual',
      cache: 'no-store',
    });
    if (!response.ok)
      throw new Error(
        `it answered with ${response.status ? `the status ${response.status}` : 'a redirect'}.`,
      );
    return await readBody(response);
  } catch (cause) {
    if (controller.signal.aborted) throw new Error(`it gave no answer in ${timeout} ms.`, { cause });
    if (!(cause instanceof TypeError)) throw cause;
    // Node keeps the real reason underneath. A browser tells none, and there it is usually CORS.
    const reason =
      (cause.cause as Error | undefined)?.message || `${cause.message}; does it send CORS headers?`;
    throw new Error(`${url.origin} could not be reached (${reason}).`, { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    // Stops reading the rest of the reply.
    abort();
  }
}

export async function askForMove(
  serviceUrl: string,
  { view, legal, signal }: GameContext,
  timeout: number,
): Promise<Move> {
  if (!view || !legal) throw new Error('An HTTP bot plays only at a table: its context needs a view.');
  const body = JSON.stringify(betRequest(view, legal));
  const headers = { 'Content-Type': 'application/json' };
  return readReply(
    await call(serviceUrl, 'bet', timeout, { method: 'POST', headers, body, signal }),
    view,
    legal,
  );
}

/** The bot's version, or `null` where it tells none. */
export async function askForVersion(serviceUrl: string, timeout: number): Promise<string | null> {
  const text = await call(serviceUrl, 'version', timeout, {}).catch(() => '');
  return (
    text
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .slice(0, LONGEST_VERSION) || null
  );
}
