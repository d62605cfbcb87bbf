import { createParameterizedStrategy } from '../../../engine/bots/policy';
import type { StrategyParameters } from '../../../engine/bots/policy/parameters';
import type { SyncStrategy } from '../../../engine/bots/strategy';

/** The bot that a visitor has made in the lab. */
export interface LabBot {
  name: string;
  parameters: StrategyParameters;
  /** Ready for `seats`, `strategies` or `simulate`. */
  strategy: SyncStrategy;
}

export const makeBot = (name: string, parameters: StrategyParameters): LabBot => ({
  name,
  parameters: { ...parameters },
  strategy: createParameterizedStrategy(parameters, name),
});
