/** What a learner has done so far. An answer only adds to it, so answers from several pages can be added in any order. */
import type { Drill } from './types';

/** A learner's score in one set. */
export interface DrillScore {
  /** Every answer counts, to a drill that has come back too. */
  answered: number;
  right: number;
  /** The big blinds that the wrong answers gave up. */
  lost: number;
  /** The right answers since the last wrong one. */
  streak: number;
  bestStreak: number;
}

/** Names one deal of one drill. The same reference always gives the same spot. */
export interface DrillReference {
  set: string;
  id: string;
  /** Draws the cards that the drill leaves open. */
  seed: string;
  /** A ready-made drill is kept whole. A host's is found by its id, so that it is asked as the host now has it. */
  drill?: Drill;
}

export interface SetProgress extends DrillScore {
  set: string;
  /** How many new drills have been answered. A seeded set goes on from there. */
  seen: number;
}

export interface Progress {
  sets: SetProgress[];
  /** Oldest first. */
  missed: DrillReference[];
}

export const NO_PROGRESS: Progress = { sets: [], missed: [] };

/** A set keeps this many misses. Beyond that, the oldest is forgotten. */
export const MOST_MISSED = 100;

const NO_SCORE = { answered: 0, right: 0, lost: 0, streak: 0, bestStreak: 0, seen: 0 };

export const progressIn = ({ sets }: Progress, set: string): SetProgress =>
  sets.find((each) => each.set === set) ?? { set, ...NO_SCORE };

export function scoreIn(progress: Progress, set: string): DrillScore {
  const { answered, right, lost, streak, bestStreak } = progressIn(progress, set);
  return { answered, right, lost, streak, bestStreak };
}

export interface Outcome {
  right: boolean;
  loss: number;
  /** Whether the drill had been missed before. */
  isRepeat: boolean;
}

export function withAnswer(
  progress: Progress,
  reference: DrillReference,
  { right, loss, isRepeat }: Outcome,
): Progress {
  const { set } = reference;
  const before = progressIn(progress, set);
  const streak = right ? before.streak + 1 : 0;
  const after = {
    set,
    answered: before.answered + 1,
    right: before.right + Number(right),
    lost: before.lost + loss,
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    seen: before.seen + Number(!isRepeat),
  };
  const { missed } = withoutMisses(progress, [reference]);
  const all = right ? missed : [...missed, reference];
  const tooOld = all.filter((each) => each.set === set).slice(0, -MOST_MISSED);
  return withoutMisses(
    { sets: [...progress.sets.filter((each) => each.set !== set), after], missed: all },
    tooOld,
  );
}

export const withoutMisses = ({ sets, missed }: Progress, gone: readonly DrillReference[]): Progress => ({
  sets,
  missed: missed.filter(({ set, id }) => !gone.some((each) => each.set === set && each.id === id)),
});

/** Forgets some sets. Others that share the storage key stay. */
export const withoutSets = ({ sets, missed }: Progress, ids: readonly string[]): Progress => ({
  sets: sets.filter(({ set }) => !ids.includes(set)),
  missed: missed.filter(({ set }) => !ids.includes(set)),
});
