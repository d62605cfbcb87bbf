/** One run through a set: which drill comes next, and what has been answered. */
import { afterAnswer, countLeft, startSchedule, takeNext } from '../../../engine/drills/schedule';
import { progressIn, type Progress, type DrillReference } from '../../../engine/drills/score';
import type { Drill, DrillSetId } from '../../../engine/drills/types';
import { makeDrill } from './ready-made';
import { checkDrill, type TrainerSet } from './sets';
import type { DrillAnswer, DrillSummary } from './types';

/** The drill that is to be asked now. */
export interface NextDrill {
  reference: DrillReference;
  drill: Drill;
  isRepeat: boolean;
}

interface RunOptions {
  set: TrainerSet;
  progress: Progress;
  seed: string;
  /** How many new drills a ready-made set gives. */
  count: number;
  /** Asks only what has been missed. */
  onlyMissed: boolean;
  signal: AbortSignal;
}

/** The misses that a set can still ask. A host may have taken a drill out of their list. */
export const missedIn = ({ missed }: Progress, { id, list }: TrainerSet): DrillReference[] =>
  missed.filter(
    (each) => each.set === id && (list ? list.some((drill) => drill.id === each.id) : each.drill),
  );

/** The saved drills of a set that can no longer be asked. They are damaged, or are another release's. */
export const brokenMissesIn = (progress: Progress, set: TrainerSet): DrillReference[] =>
  missedIn(progress, set).filter(({ drill }) => {
    try {
      if (!set.list) checkDrill(drill!);
      return false;
    } catch {
      return true;
    }
  });

export function startRun({ set, progress, seed, count, onlyMissed, signal }: RunOptions) {
  const missed = missedIn(progress, set);
  const unasked = set.list?.filter((drill) => !missed.some(({ id }) => id === drill.id));
  const newCount = onlyMissed ? 0 : (unasked?.length ?? count);
  const { seen } = progressIn(progress, set.id);
  const answers: DrillAnswer[] = [];
  let schedule = startSchedule(newCount, missed);
  let taken = 0;
  let upcoming: Promise<DrillReference> | undefined;

  async function newDrill(): Promise<DrillReference> {
    const name = `${set.id}:${seed}:${seen + taken}`;
    if (unasked) return { set: set.id, id: unasked[taken].id, seed: name };
    return { set: set.id, id: name, seed: name, drill: await makeDrill(set.id as DrillSetId, name, signal) };
  }

  /** Begins to make the next new drill, so that it is there when it is wanted. */
  function prepare(): void {
    if (schedule.newLeft > 0) (upcoming ??= newDrill()).catch(() => (upcoming = undefined));
  }

  /** Gives `null` at the end. If it rejects, the run is as it was. */
  async function next(): Promise<NextDrill | null> {
    const step = takeNext(schedule);
    if (!step) return null;
    if (!step.item) prepare();
    const reference = step.item ?? (await upcoming!);
    if (!step.item) [taken, upcoming] = [taken + 1, undefined];
    schedule = step.rest;
    const drill = set.list?.find(({ id }) => id === reference.id) ?? reference.drill!;
    return { reference, drill, isRepeat: step.item !== undefined };
  }

  /** A run that has an end brings a drill back only once, so that it does end. */
  function record(reference: DrillReference, answer: DrillAnswer): void {
    const hasReturned = answers.some(({ id }) => id === reference.id);
    const returns = !answer.right && (newCount === Infinity || !hasReturned);
    answers.push(answer);
    schedule = afterAnswer(schedule, returns ? reference : undefined);
  }

  /** Gives `null` while there is more to ask. */
  function summary(): DrillSummary | null {
    if (countLeft(schedule) > 0) return null;
    const firsts = answers.filter(({ id }, at) => answers.findIndex((other) => other.id === id) === at);
    const lasts = new Map(answers.map(({ id, right }) => [id, right]));
    return {
      set: set.id,
      drills: firsts.length,
      right: firsts.filter(({ right }) => right).length,
      lost: answers.reduce((sum, { loss }) => sum + loss, 0),
      missed: [...lasts.keys()].filter((id) => !lasts.get(id)),
      answers: [...answers],
    };
  }

  /** For the drill that `next` has just given. */
  const place = () => ({ number: answers.length + 1, total: answers.length + 1 + countLeft(schedule) });

  return { next, prepare, record, summary, place, signal };
}

export type Run = ReturnType<typeof startRun>;
