/** What a visitor has chosen in the strategy labs that share a key. Only what they changed is saved. */
import * as v from 'valibot';
import { checkParameters, type StrategyParameters } from '../../engine/bots/policy/parameters';
import { VARIANTS, type Variant } from '../../engine/games/variants';
import { LONGEST } from '../../engine/room/personas';
import type { Format } from './chain';
import { count } from './fields';

/** The settings in which a visitor has left the host's first values. */
export interface LabChoices {
  name?: string;
  parameters?: Partial<StrategyParameters>;
  /** By seat number: a bot's id, or `''` for an empty seat. */
  seats?: Record<string, string>;
  variant?: Variant;
  hands?: number;
}

export interface SavedChoices {
  choices: LabChoices;
  /** What the last reset took away, until something else is chosen. */
  beforeReset?: LabChoices;
}

/** A lab is known by the first values that its host passed, written as text: those for the bot, and those for the match. */
export interface LabIdentity {
  firstBot: string;
  firstMatch: string;
}

export interface SavedLabs {
  /** The one that was changed last is first. */
  labs: (LabIdentity & SavedChoices)[];
}

function schema() {
  const choices = v.object({
    name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST.name))),
    // These are checked later, by the engine's own check.
    parameters: v.optional(v.record(v.string(), v.number())),
    seats: v.optional(v.record(v.pipe(v.string(), v.regex(/^[0-5]$/)), v.string())),
    variant: v.optional(v.picklist(VARIANTS)),
    hands: v.optional(count(1)),
  });
  const lab = v.object({
    firstBot: v.string(),
    firstMatch: v.string(),
    choices,
    beforeReset: v.optional(choices),
  });
  return v.object({ labs: v.array(lab) });
}

export const LAB_FORMAT: Format<SavedLabs, SavedLabs> = {
  name: 'lab',
  migrations: [],
  schema,
  makeSense(saved) {
    for (const { choices, beforeReset } of saved.labs)
      for (const each of [choices, beforeReset]) checkParameters(each?.parameters ?? {});
    return saved;
  },
};
