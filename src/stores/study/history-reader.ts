import { parseInSteps, type ParsedHistory } from '../../engine/history/formats/parse';
import { MAX_HISTORY_LENGTH } from '../../engine/history/text';
import { readFile } from '../runtime/files';
import { nextTask } from '../runtime/next-task';

/** The hands so far. The lists grow in place, because copying them each time would make a long file slow. */
export interface Reading extends ParsedHistory {
  /** From 0 to 1. */
  progress: number;
}

/** Milliseconds of work between two chances for the page to draw. */
const SLICE = 12;
const TELL_EVERY = 150;

/** Reads a history in slices. `onProgress` hears of the first hands at once, then now and again, and at the end. */
export async function readHistory(
  source: string | File,
  onProgress: (reading: Reading) => void,
  signal: AbortSignal,
): Promise<void> {
  const text = typeof source === 'string' ? source : await readFile(source, MAX_HISTORY_LENGTH);
  const { hands, problems }: ParsedHistory = { hands: [], problems: [] };
  let rested = performance.now();
  let reportedAt = -Infinity;
  for (const { hand, problem, end } of parseInSteps(text)) {
    if (signal.aborted) return;
    if (hand) hands.push(hand);
    if (problem) problems.push(problem);
    if (performance.now() - rested < SLICE) continue;
    if (rested - reportedAt > TELL_EVERY) {
      reportedAt = rested;
      onProgress({ hands, problems, progress: Math.min(0.999, end / text.length) });
    }
    await nextTask();
    rested = performance.now();
  }
  if (!signal.aborted) onProgress({ hands, problems, progress: 1 });
}
