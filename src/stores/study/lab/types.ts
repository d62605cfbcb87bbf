import type { Simulation } from '../../../engine/bots/simulation';
import type { PokerError } from '../../../engine/errors';
import type { Variant } from '../../../engine/games/variants';
import type { LabBot } from './bot';

/** A finished simulation, with the settings that it was run with. */
export interface LabResult extends Simulation {
  /** The id of each of `players`. */
  bots: readonly string[];
  /** The visitor's bot as it played, or `null` if it was not seated. */
  bot: LabBot | null;
  variant: Variant;
  seed: number | string;
}

/** What the lab tells its host. */
export interface LabCallbacks {
  /** The visitor's bot: once the saved settings are in, and after each change of its name or sliders. */
  onBotChange?: (bot: LabBot) => void;
  /** Each simulation that runs to its end. */
  onResult?: (result: LabResult) => void;
  /** A storage or a callback that failed. The lab goes on. Default: `console.error`. */
  onError?: (error: PokerError) => void;
}
