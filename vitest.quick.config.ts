// The engine and the stores, for `npm run test:quick` and `npm run test:watch`.
import { defineConfig } from 'vitest/config';
import { inNode } from './scripts/node-tests.js';

/** Only `npm test` runs these. A file belongs here once it takes more than a few seconds by itself. */
const SLOW = [
  // They play thousands of hands, to measure how bots play.
  'engine/advice',
  'engine/bots/policy',
  'engine/observation',
  'engine/shark',
  'engine/simulate',
  'stores/bots',
  // They try thousands of generated games or inputs.
  'engine/hand/properties',
  'engine/history/formats',
  'engine/history/payouts',
  'stores/damaged-saves',
  'stores/properties',
  'stores/scheduler',
  'stores/tournament',
  // They build input at the size limits.
  'engine/equity-limits',
  'engine/history/limits',
  // It waits out real time limits.
  'stores/storage',
];

export default defineConfig({
  test: {
    ...inNode,
    include: ['tests/{engine,stores,testing}/**/*.test.ts'],
    exclude: SLOW.map((name) => `tests/${name}.test.ts`),
  },
});
