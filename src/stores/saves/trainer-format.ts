/** A learner's scores, and the drills that they have yet to get right. */
import * as v from 'valibot';
import { isObject } from '../../engine/checks';
import type { DrillReference, Progress } from '../../engine/drills/score';
import type { Drill } from '../../engine/drills/types';
import { ensure, type Format } from './chain';
import { between, count, each } from './fields';

/** A miss that is damaged reads as `null`, since it must not cost the score. Its drill is checked before it is asked. */
const miss = () =>
  v.fallback(
    v.nullable(
      v.object({ ...each(['set', 'id', 'seed'], v.string()), drill: v.optional(v.custom<Drill>(isObject)) }),
    ),
    null,
  );

type SavedProgress = Omit<Progress, 'missed'> & { missed: (DrillReference | null)[] };

export const TRAINER_FORMAT: Format<SavedProgress, Progress> = {
  name: 'score',
  migrations: [],
  schema: () =>
    v.object({
      sets: v.array(
        v.object({
          set: v.string(),
          ...each(['answered', 'right', 'streak', 'bestStreak', 'seen'], count()),
          lost: between(0, Number.MAX_VALUE),
        }),
      ),
      missed: v.array(miss()),
    }),
  makeSense({ sets, missed }) {
    ensure(new Set(sets.map(({ set }) => set)).size === sets.length, 'a set has two scores');
    for (const { set, answered, right, streak, bestStreak } of sets)
      ensure(
        streak <= bestStreak && bestStreak <= right && right <= answered,
        `the counts of ${set} disagree`,
      );
    return { sets, missed: missed.filter((each) => each !== null) };
  },
};
