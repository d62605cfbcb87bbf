// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The build's type checker follows imports alone.
/// <reference path="./inline-worker.d.ts" />
import { nextTask } from '../runtime/next-task';
import { runJob, type LabJob, type LabMessage } from './lab-job';
// The worker's code is inside the bundle as text, so that no host has to set its bundler up for it.
import LabWorker from './lab-worker?worker&inline';

/**
 * Runs a simulation in a Web Worker. Where there is none, or a content security policy forbids it, the page runs
 * it in slices, with the same results. Returns the cancel.
 */
export function startJob(job: LabJob, onMessage: (message: LabMessage) => void): () => void {
  let cancelled = false;
  let worker: Worker | undefined;

  async function runHere(): Promise<void> {
    worker?.terminate();
    for (const message of runJob(job)) {
      await nextTask();
      if (cancelled) return;
      if (message) onMessage(message);
    }
  }

  try {
    worker = new LabWorker();
    worker.onerror = () => void runHere();
    worker.onmessage = ({ data }: MessageEvent<LabMessage>) => {
      if ('error' in data || data.progress.hands === data.progress.total) worker!.terminate();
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
