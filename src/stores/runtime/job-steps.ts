/** Steps a job without blocking its thread. A page and a worker both run their jobs this way. */
import { nextTask } from './next-task';

/** What a job yields when it has nothing to do until a request comes. */
export const IDLE = Symbol('idle');

/**
 * Does a job in short steps. It yields a message, or `null` where it has nothing to say yet. Requests are added to
 * the list while it runs, and it takes them from there.
 */
export type JobSteps<Job, Message, Request = never> = (
  job: Job,
  requests: Request[],
) => Iterable<Message | null | typeof IDLE>;

export interface RunningJob<Request = never> {
  send: (request: Request) => void;
  cancel: () => void;
}

/** How long steps run back to back before the thread may do something else. */
const SLICE_MS = 8;

/** If the job or `onMessage` throws, the job ends, and `onFailure` is given the error. */
export function stepJob<Job, Message, Request>(
  loading: JobSteps<Job, Message, Request> | Promise<JobSteps<Job, Message, Request>>,
  job: Job,
  onMessage: (message: Message) => void,
  onFailure: (error: unknown) => void,
): RunningJob<Request> {
  const requests: Request[] = [];
  let cancelled = false;
  let wake: (() => void) | undefined;

  async function step(): Promise<void> {
    const [run] = await Promise.all([loading, nextTask()]);
    if (cancelled) return;
    let sliceStart = performance.now();
    for (const message of run(job, requests)) {
      if (message === null && performance.now() - sliceStart < SLICE_MS) continue;
      if (message === IDLE && requests.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      await nextTask();
      if (!cancelled && message !== null && message !== IDLE) onMessage(message);
      if (cancelled) return;
      sliceStart = performance.now();
    }
  }

  step().catch(onFailure);
  return {
    send(request) {
      requests.push(request);
      wake?.();
    },
    cancel() {
      cancelled = true;
      wake?.();
    },
  };
}

/** Throws outside any promise. In a worker, that is what tells the page. */
export function throwUncaught(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

/** A worker's whole program. Its first message is the job, and any later one is a request. */
export function serveJob<Job, Message, Request>(run: JobSteps<Job, Message, Request>): void {
  let running: RunningJob<Request> | undefined;
  onmessage = ({ data }: MessageEvent<unknown>) => {
    if (running) running.send(data as Request);
    else running = stepJob(run, data as Job, (message) => postMessage(message), throwUncaught);
  };
}
