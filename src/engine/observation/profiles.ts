import type { Archetype } from './archetype';

/** Each archetype's usual readings, in the order of `readingsOf`. `npm run profiles` writes this file. */
export const PROFILES: Record<Archetype, readonly number[]> = {
  nit: [0.37, 1.06, 0.19, 0.58, 0.88, 0.56, 0.68, -0.39],
  'old-man': [0.34, 0.6, 0.71, 0.45, 0.81, -0.04, 0.04, -1.65],
  tag: [0.49, 1.08, 0.16, 0.63, 0.92, 0.08, 0.4, -0.57],
  'monster-tag': [0.54, 1.08, 0.17, 0.64, 0.92, 0, 0, -2.49],
  lag: [0.63, 1.09, 0.16, 0.75, 0.93, -0.05, 0.01, -0.21],
  maniac: [0.87, 1.11, 0.2, 0.97, 0.87, 0.03, 0.52, 0.48],
  'calling-station': [0.79, 0.37, 0.75, 0.42, 0.35, -0.79, 0.12, -0.12],
  'loose-fish': [0.71, 0.59, 0.62, 0.66, 0.39, 0.22, 0.24, -0.55],
};
