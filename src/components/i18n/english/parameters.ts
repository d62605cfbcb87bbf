import type { StrategyParameters } from '../../../engine/bots/policy/parameters';

export const parameterWords: Record<keyof StrategyParameters, string> = {
  tightness: 'Tightness',
  aggression: 'Aggression',
  bluffFrequency: 'Bluffing',
  positionAwareness: 'Position awareness',
  preflopRangeWidth: 'Starting hands played',
  betSizingMultiplier: 'Bet size',
};
