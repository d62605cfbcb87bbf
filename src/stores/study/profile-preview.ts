import { createParameterizedStrategy } from '../../engine/bots/policy';
import type { StrategyParameters } from '../../engine/bots/policy/parameters';
import { simulateInSteps, type SimulatedPlayer } from '../../engine/bots/simulation';
import { nextTask } from '../runtime/next-task';

export { DEFAULT_PARAMETERS } from '../../engine/bots/policy/parameters';

const HANDS = 1200;

/** How a bot with these parameters plays at a mixed six-seat table. It works in slices, and gives `null` if aborted. */
export async function previewParameters(
  parameters: StrategyParameters,
  signal: AbortSignal,
): Promise<SimulatedPlayer | null> {
  const strategies = [
    createParameterizedStrategy(parameters),
    'tag',
    'lag',
    'nit',
    'calling-station',
    'monster-tag',
  ];
  let result = null;
  for (const { players } of simulateInSteps({ strategies, hands: HANDS })) {
    [result] = players;
    await nextTask();
    if (signal.aborted) return null;
  }
  return result;
}
