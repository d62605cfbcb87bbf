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

/** A lab is known by its host's first values, written as text: those for the bot, and those for the match. */
export interface LabIdentity {
  firstBot: string;
  firstMatch: string;
}

export interface SavedLabs {
  /** The one that was changed last is first. */
  labs: (LabIdentity & { choices: LabChoices })[];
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
  return v.object({ labs: v.array(v.object({ firstBot: v.string(), firstMatch: v.string(), choices })) });
}

export const LAB_FORMAT: Format<SavedLabs, SavedLabs> = {
  name: 'lab',
  migrations: [],
  schema,
  makeSense(saved) {
    for (const { choices } of saved.labs) checkParameters(choices.parameters ?? {});
    return saved;
  },
};
