/** What is saved with a game besides the game itself: the visitor's choices, and which tables they have paused. */
import * as v from 'valibot';
import { readSaved, versionOf, type Format } from './chain';
import { each } from './fields';
import type { Visit } from './types';

export interface SavedVisit extends Omit<Visit, 'histories'> {
  /** Whether the hands that are saved beside the game are this game's. */
  hasHands: boolean;
}

export const NO_VISIT: SavedVisit = { preferences: {}, pausedTables: [], hasHands: false };

const VISIT_FORMAT: Format<SavedVisit, SavedVisit> = {
  name: 'visit',
  migrations: [],
  schema: () =>
    v.object({
      preferences: v.object(each(['fourColor', 'inBigBlinds', 'sound'], v.optional(v.boolean()))),
      pausedTables: v.array(v.string()),
      hasHands: v.boolean(),
    }),
  makeSense: (visit) => visit,
};

export const writeVisit = (visit: SavedVisit) => ({ format: versionOf(VISIT_FORMAT), ...visit });

export const readVisit = (data: unknown): SavedVisit => readSaved(VISIT_FORMAT, data);
