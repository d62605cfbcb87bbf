// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The build's type checker follows imports alone.
/// <reference path="./inline-worker.d.ts" />
import { startJob } from '../runtime/jobs';
import { runJob, type LabJob, type LabMessage } from './lab-job';
// The worker's code is inside the bundle as text, so that no host has to set its bundler up for it.
import LabWorker from './lab-worker?worker&inline';

const isLast = (message: LabMessage) =>
  'error' in message || message.progress.hands === message.progress.total;

/** Runs one of the strategy lab's simulations in the background. Returns a function that cancels it. */
export const startSimulation = (job: LabJob, onMessage: (message: LabMessage) => void): (() => void) =>
  startJob({ Worker: LabWorker, run: runJob, isLast }, job, onMessage);
