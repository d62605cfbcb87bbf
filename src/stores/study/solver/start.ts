// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The build's type checker follows imports alone.
/// <reference path="../inline-worker.d.ts" />
import { checkFunction, checkObject, plainCopy } from '../../../engine/checks';
import { blame, PokerError } from '../../../engine/errors';
import { rulesOf } from '../../../engine/solver/betting';
import { finish } from '../../../engine/solver/game';
import { checkFits, measureGame } from '../../../engine/solver/layout';
import { checkSpot } from '../../../engine/solver/spot';
import type { SolveProgress, SolveResult, Spot, SpotNode } from '../../../engine/solver/types';
import { openJob } from '../../runtime/jobs';
import { checkSignal } from '../../runtime/option-checks';
import { runSolver, type SolverMessage } from './job';
import type { SolverOptions, SolverRun } from './types';
import SolverWorker from './worker?worker&inline';

interface Waiting<Value> {
  resolve: (value: Value) => void;
  reject: (error: PokerError) => void;
}

const isLast = (message: SolverMessage) => 'error' in message && message.id === undefined;

/**
 * Solves a spot in a worker, or in short slices where there can be none. A bad spot, or one that is too large, throws
 * at once. Call `cancel` when you are done with the solution.
 */
export function startSolver(spot: Spot, options: SolverOptions = {}): SolverRun {
  checkObject('The options of startSolver', options, ['onProgress', 'signal']);
  const { onProgress, signal } = options;
  if (onProgress !== undefined) checkFunction('onProgress', onProgress);
  checkSignal(signal);
  const checked = checkSpot(spot);
  checkFits(finish(measureGame(checked, rulesOf(checked))), checked);

  let solving: Waiting<SolveResult>;
  const result = new Promise<SolveResult>((resolve, reject) => (solving = { resolve, reject }));
  // A host that cancels need not be waiting for the result.
  result.catch(() => {});
  const asked = new Map<number, Waiting<SpotNode>>();
  let lastId = 0;
  let ended: PokerError | undefined;

  function report(progress: SolveProgress): void {
    try {
      onProgress?.(progress);
    } catch (error) {
      end(blame('callback-failed', 'onProgress', error));
    }
  }

  function hear(message: SolverMessage): void {
    if ('progress' in message) return report(message.progress);
    if ('result' in message) return solving.resolve(message.result);
    const answer =
      'node' in message ? message.node : new PokerError(message.error.code, message.error.message);
    if (message.id === undefined) return end(answer as PokerError);
    if (answer instanceof PokerError) asked.get(message.id)?.reject(answer);
    else asked.get(message.id)?.resolve(answer);
    asked.delete(message.id);
  }

  const fail = (error: unknown) => end(blame('step-failed', 'The solver', error));
  const job = signal?.aborted
    ? null
    : openJob({ Worker: SolverWorker, run: runSolver, isLast }, checked, hear, fail);

  function end(error: PokerError): void {
    ended ??= error;
    job?.cancel();
    signal?.removeEventListener('abort', cancel);
    for (const { reject } of [solving, ...asked.values()]) reject(ended);
    asked.clear();
  }

  const cancel = () => end(new PokerError('cancelled', 'The solver has been cancelled.'));
  if (signal?.aborted) cancel();
  else signal?.addEventListener('abort', cancel);

  return {
    result,
    node: (moves = []) =>
      new Promise((resolve, reject) => {
        if (ended) throw ended;
        job?.send({ id: ++lastId, moves: plainCopy('moves', moves) });
        asked.set(lastId, { resolve, reject });
      }),
    stop: () => job?.send('stop'),
    cancel,
  };
}
