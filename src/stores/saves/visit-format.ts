/** What is saved with a game besides the game itself: each player's display choices, and which tables are paused. */
import * as v from 'valibot';
import { PREFERENCE_NAMES } from '../client/preferences';
import { readSaved, versionOf, type Format } from './chain';
import { each } from './fields';
import type { Visit } from './types';

export interface SavedVisit extends Omit<Visit, 'histories'> {
  /** Whether the hands that are saved beside the game are this game's. */
  hasHands: boolean;
}

export const NO_VISIT: SavedVisit = { preferences: [], pausedTables: [], hasHands: false };

const VISIT_FORMAT: Format<SavedVisit, SavedVisit> = {
  name: 'visit',
  migrations: [],
  schema: () =>
    v.object({
      preferences: v.array(
        v.object({
          viewer: v.nullable(v.string()),
          choices: v.object(each([...PREFERENCE_NAMES], v.optional(v.boolean()))),
        }),
      ),
      pausedTables: v.array(v.string()),
      hasHands: v.boolean(),
    }),
  makeSense: (visit) => visit,
};

export const writeVisit = (visit: SavedVisit) => ({ format: versionOf(VISIT_FORMAT), ...visit });

export const readVisit = (data: unknown): SavedVisit => readSaved(VISIT_FORMAT, data);
