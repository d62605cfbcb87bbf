// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The build's type checker follows imports alone.
/// <reference path="../inline-worker.d.ts" />
// The worker's code is text in this module, so that it is loaded with the first question and not before.
export { default as CoachWorker } from './worker?worker&inline';
