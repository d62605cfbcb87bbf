/** The `delay` option. `bots/timing.ts` draws each thinking time from it. */
import { checkNumber, isObject, refuse } from '../checks';

/** How long bots think: a profile, or a range in milliseconds that defaults to 500 and 3,000. */
export type Delay = 'instant' | 'fast' | 'normal' | 'slow' | 'adaptive' | { min?: number; max?: number };

/** `weight` is how much the difficulty of a decision counts. */
export const DELAY_PROFILES = {
  fast: { min: 100, max: 500, weight: 0.4 },
  normal: { min: 500, max: 3000, weight: 0.7 },
  slow: { min: 1000, max: 5000, weight: 0.7 },
  adaptive: { min: 300, max: 4000, weight: 1.5 },
};

export function checkDelay(name: string, delay: Delay): Delay {
  if (isObject(delay)) {
    const { min: usualMin, max: usualMax } = DELAY_PROFILES.normal;
    const max = delay.max === undefined ? undefined : checkNumber(`${name}.max`, delay.max, 0, 600_000);
    const min = checkNumber(
      `${name}.min`,
      delay.min ?? Math.min(usualMin, max ?? usualMin),
      0,
      max ?? 600_000,
    );
    return { min, max: max ?? Math.max(min, usualMax) };
  }
  if (delay === 'instant' || Object.hasOwn(DELAY_PROFILES, delay)) return delay;
  return refuse(name, `one of instant, ${Object.keys(DELAY_PROFILES).join(', ')}, or { min, max }`, delay);
}
