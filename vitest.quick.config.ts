// The engine and the stores, for `npm run test:quick` and `npm run test:watch`.
import { existsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { inNode } from './scripts/node-tests.js';

/** Only `npm test` runs these. A file belongs here once it takes more than a few seconds by itself. */
const SLOW = [
  // They play thousands of hands, to measure how bots play.
  'engine/coach/figures',
  'engine/bots/policy',
  'engine/observation/observation',
  'engine/bots/shark/reads',
  'engine/bots/shark/shark',
  'engine/bots/simulation/simulate',
  'stores/table/bots',
  // They try thousands of generated games or inputs.
  'engine/hand/properties',
  'engine/history/formats',
  'engine/history/payouts',
  'stores/saves/damaged-saves',
  'stores/client/properties',
  'stores/table/properties',
  'stores/room/scheduler',
  'stores/tournament/tournament',
  // They solve many games to a fine target.
  'engine/coach/solved',
  'engine/coach/textbook',
  'engine/solver/equilibrium',
  'engine/solver/solving',
  // They build input at the size limits.
  'engine/equity/limits',
  'engine/history/limits',
  // It waits out real time limits.
  'stores/saves/storage',
].map((name) => `tests/${name}.test.ts`);

const moved = SLOW.filter((path) => !existsSync(path));
if (moved.length > 0)
  throw new Error(`vitest.quick.config.ts names tests that are gone: ${moved.join(', ')}`);

export default defineConfig({
  test: {
    ...inNode,
    include: ['tests/{engine,stores,testing}/**/*.test.ts'],
    exclude: SLOW,
  },
});
