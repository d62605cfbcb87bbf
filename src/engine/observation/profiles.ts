import type { Archetype } from '../bots/archetypes';

/** Each archetype's usual readings, in the order of `readingsOf`. `npm run profiles` writes this file. */
export const PROFILES: Record<Archetype, readonly number[]> = {
  nit: [0.37, 1.07, 0.19, 0.64, 0.92, 0.56, 0.7, -0.34],
  'old-man': [0.34, 0.6, 0.71, 0.45, 0.82, -0.04, 0.04, -1.65],
  tag: [0.49, 1.08, 0.17, 0.63, 0.92, 0.08, 0.4, -0.57],
  'monster-tag': [0.54, 1.08, 0.17, 0.65, 0.93, 0, 0, -2.49],
  lag: [0.63, 1.11, 0.16, 0.78, 0.95, -0.05, 0.01, -0.2],
  maniac: [0.86, 1.12, 0.2, 0.98, 0.9, 0.03, 0.51, 0.47],
  'calling-station': [0.79, 0.37, 0.75, 0.42, 0.35, -0.79, 0.12, -0.12],
  'loose-fish': [0.71, 0.59, 0.63, 0.66, 0.39, 0.22, 0.24, -0.55],
};
