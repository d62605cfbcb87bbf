/** A learner's scores, and the drills that they have yet to get right. */
import * as v from 'valibot';
import { dealDrill } from '../../engine/drills/deal';
import type { Progress } from '../../engine/drills/score';
import type { ScriptedMove } from '../../engine/hand/scripted-move';
import { ensure, type Format } from './chain';
import { between, chips, count, each, seat } from './fields';

/** The fields that a ready-made drill has. */
const drill = () =>
  v.object({
    stacks: v.array(chips()),
    blinds: v.object({ smallBlind: chips(), bigBlind: chips(1), bigBlindAnte: v.optional(chips()) }),
    button: seat(),
    cards: v.object({ hole: v.array(v.string()), board: v.optional(v.string()) }),
    moves: v.array(v.custom<ScriptedMove>((move) => typeof move === 'string', 'Expected a move')),
    pushOrFold: v.optional(v.boolean()),
  });

export const TRAINER_FORMAT: Format<Progress, Progress> = {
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
      missed: v.array(v.object({ ...each(['set', 'id', 'seed'], v.string()), drill: v.optional(drill()) })),
    }),
  makeSense({ sets, missed }) {
    ensure(new Set(sets.map(({ set }) => set)).size === sets.length, 'a set has two scores');
    for (const { set, answered, right, streak, bestStreak } of sets)
      ensure(
        streak <= bestStreak && bestStreak <= right && right <= answered,
        `the counts of ${set} disagree`,
      );
    for (const { drill, seed } of missed) if (drill) dealDrill(drill, seed);
    return { sets, missed };
  },
};
