// What vitest.config.ts and vitest.quick.config.ts share.
import { availableParallelism } from 'node:os';

/** Generous, because a busy machine is no reason to fail: no test here measures time. */
export const testTimeout = 300_000;

/** By default one core is left idle, which on a small machine is half of it. */
export const maxWorkers = availableParallelism();

/**
 * Has Node load the matching source files itself. Vitest's own loader makes a getter of every import, which halves the
 * engine's speed. `vi.mock` cannot replace such a file, and watch mode could not follow its imports, so it does without.
 * `flags` are more options for Node.
 */
export function loadNatively(files, flags = []) {
  if (!process.argv.includes('run')) return {};
  return {
    execArgv: ['--import', new URL('native-typescript.js', import.meta.url).href, ...flags],
    server: { deps: { external: [files] } },
  };
}

/** For the tests that need no DOM. */
export const inNode = {
  maxWorkers,
  testTimeout,
  hookTimeout: testTimeout,
  // Files share a process, and so an engine that is already compiled. A test must put back any global that it changes.
  isolate: false,
  // Only Vite can load the lab's worker.
  ...loadNatively(/\/src\/(engine|testing|server|online\/(client|protocol)|stores(?!\/study))\//),
};
