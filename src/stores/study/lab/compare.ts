/** What can be said of a simulation: which results are more than luck, and which settings have changed since. */
import type { StrategyParameters } from '../../../engine/bots/policy/parameters';
import type { SimulatedPlayer } from '../../../engine/bots/simulation';
import { sameValue } from '../../runtime/plain-data';
import type { LabJob } from './job';

type Rate = Pick<SimulatedPlayer, 'bb100' | 'ci95'>;

export const BREAKING_EVEN: Rate = { bb100: 0, ci95: 0 };

/**
 * 1 if the first rate is significantly higher, -1 if it is lower, and otherwise 0. Bots at one table win each other's
 * chips, so their errors are not independent. The sum of two margins bounds that of the gap however they are related.
 */
export const compareRates = (a: Rate, b: Rate): number =>
  Math.abs(a.bb100 - b.bb100) > a.ci95 + b.ci95 ? Math.sign(a.bb100 - b.bb100) : 0;

/** The sliders that have moved. They count only while their bot is seated. */
export const changedParameters = (was: LabJob, now: LabJob): (keyof StrategyParameters)[] =>
  was.bots.includes('custom') && now.bots.includes('custom')
    ? (Object.keys(was.parameters) as (keyof StrategyParameters)[]).filter(
        (name) => was.parameters[name] !== now.parameters[name],
      )
    : [];

/** The bot's name is not among these, because it changes no figure. */
export const changedSettings = (was: LabJob, now: LabJob) =>
  (['bots', 'variant', 'hands', 'seed'] as const).filter((name) => !sameValue(was[name], now[name]));
