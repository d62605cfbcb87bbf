/** Runs long work without freezing the page. */
import { stepJob, throwUncaught, type JobSteps, type RunningJob } from './job-steps';

/** A large job gives `load` in place of `run`, so that the page downloads its steps only if it has to run them. */
export type JobKind<Job, Message, Request = never> = {
  /** A worker whose program is `serveJob(run)`. */
  Worker: new () => Worker;
  isLast: (message: Message) => boolean;
} & ({ run: JobSteps<Job, Message, Request> } | { load: () => Promise<JobSteps<Job, Message, Request>> });

/**
 * Runs a job in a Web Worker, and passes requests to it. Where there is none, or a content security policy forbids
 * it, the page runs the job a step at a time, with the same results.
 *
 * If a job breaks down once it has begun, it ends, and `onFailure` is told. Without `onFailure`, the page takes over
 * from a broken worker and starts the job again, which suits only a job that takes no requests.
 */
export function openJob<Job, Message, Request>(
  kind: JobKind<Job, Message, Request>,
  job: Job,
  onMessage: (message: Message) => void,
  onFailure?: (error: unknown) => void,
): RunningJob<Request> {
  /** A forbidden worker fails only after it has been made, so the page may have to be asked the same things. */
  let unanswered: Request[] | null = [];
  let cancelled = false;
  let worker: Worker | undefined;
  let here: RunningJob<Request> | undefined;

  function runHere(): void {
    worker?.terminate();
    if (cancelled || here) return;
    here = stepJob('run' in kind ? kind.run : kind.load(), job, onMessage, onFailure ?? throwUncaught);
    unanswered?.forEach(here.send);
  }

  try {
    worker = new kind.Worker();
    worker.onerror = ({ message }) => {
      if (unanswered || !onFailure) return runHere();
      worker!.terminate();
      if (!cancelled) onFailure(new Error(message));
    };
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      unanswered = null;
      if (kind.isLast(data)) worker!.terminate();
      if (!cancelled) onMessage(data);
    };
    worker.postMessage(job);
  } catch {
    runHere();
  }
  return {
    send(request) {
      if (here) return here.send(request);
      worker!.postMessage(request);
      unanswered?.push(request);
    },
    cancel() {
      cancelled = true;
      here?.cancel();
      worker?.terminate();
    },
  };
}

/** Runs a job that takes no requests. Returns a function that cancels it. */
export const startJob = <Job, Message>(
  kind: JobKind<Job, Message>,
  job: Job,
  onMessage: (message: Message) => void,
): (() => void) => openJob(kind, job, onMessage).cancel;
