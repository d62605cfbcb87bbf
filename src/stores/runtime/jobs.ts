/** Runs long work without freezing the page. */
import { nextTask } from './next-task';

export interface JobKind<Job, Message> {
  /** A worker that answers a posted job with what `run` yields for it. */
  Worker: new () => Worker;
  /** Does the work in short steps. It yields a message, or `null` where it has nothing to say yet. */
  run: (job: Job) => Iterable<Message | null>;
  isLast: (message: Message) => boolean;
}

/**
 * Runs a job in a Web Worker. Where there is none, or a content security policy forbids it, the page runs the job
 * a step at a time, with the same results. Returns a function that cancels it.
 */
export function startJob<Job, Message>(
  kind: JobKind<Job, Message>,
  job: Job,
  onMessage: (message: Message) => void,
): () => void {
  let cancelled = false;
  let worker: Worker | undefined;

  async function runHere(): Promise<void> {
    worker?.terminate();
    for (const message of kind.run(job)) {
      await nextTask();
      if (cancelled) return;
      if (message) onMessage(message);
    }
  }

  try {
    worker = new kind.Worker();
    worker.onerror = () => void runHere();
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if (kind.isLast(data)) worker!.terminate();
      if (!cancelled) onMessage(data);
    };
    worker.postMessage(job);
  } catch {
    void runHere();
  }
  return () => {
    cancelled = true;
    worker?.terminate();
  };
}
