// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The build's type checker follows imports alone.
/// <reference path="../inline-worker.d.ts" />
import { startJob } from '../../runtime/jobs';
import type { LabJob, LabMessage } from './job';
// The worker's code is inside the bundle as text, so that no host has to set its bundler up for it.
import LabWorker from './worker?worker&inline';

const isLast = (message: LabMessage) =>
  'error' in message || message.progress.hands === message.progress.total;

/** If the steps cannot be fetched, the run ends with that error. */
const load = () =>
  import('./job').then(
    ({ runJob }) => runJob,
    (error: Error) => () => [{ error: error.message }],
  );

/** Runs one of the strategy lab's simulations in the background. Returns a function that cancels it. */
export const startSimulation = (job: LabJob, onMessage: (message: LabMessage) => void): (() => void) =>
  startJob<LabJob, LabMessage>({ Worker: LabWorker, load, isLast }, job, onMessage);
