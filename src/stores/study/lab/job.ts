import { createParameterizedStrategy } from '../../../engine/bots/policy';
import type { StrategyParameters } from '../../../engine/bots/policy/parameters';
import { shark } from '../../../engine/bots/shark';
import { simulateInSteps, type SimulationProgress } from '../../../engine/bots/simulation';
import type { Variant } from '../../../engine/games/variants';

/** A simulation as plain data, so that it can be sent to a worker. */
export interface LabJob {
  /** Built-in ids, `'shark'`, or `'custom'` for the parameters. */
  bots: readonly string[];
  /** What the `'custom'` bot is called. */
  name: string;
  parameters: StrategyParameters;
  variant: Variant;
  hands: number;
  seed: number | string;
}

export type LabMessage = { progress: SimulationProgress } | { error: string };

/** The most points that a curve gets. */
const REPORTS = 100;

/** Yields after each few deals: the results so far, or `null` between two reports. */
export function* runJob({ bots, name, parameters, ...options }: LabJob): Generator<LabMessage | null, void> {
  try {
    const strategies = bots.map((id) =>
      id === 'shark' ? shark : id === 'custom' ? createParameterizedStrategy(parameters, name) : id,
    );
    let reportedAt = 0;
    for (const progress of simulateInSteps({ ...options, strategies })) {
      const due =
        progress.hands === progress.total || progress.hands - reportedAt >= progress.total / REPORTS;
      if (due) reportedAt = progress.hands;
      yield due ? { progress } : null;
    }
  } catch (error) {
    yield { error: (error as Error).message };
  }
}
