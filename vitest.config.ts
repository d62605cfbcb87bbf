import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findChromium, launchOptions } from './scripts/chromium.js';
import { inNode, loadNatively, maxWorkers, testTimeout } from './scripts/node-tests.js';
import { commands } from './tests/browser/commands.ts';

/** A poker server takes its bots' worker, the club and the element from dist. */
const globalSetup = 'scripts/build-if-stale.js';

const inChromium = (name, groupOrder, test, { plugins = [], ...vite } = {}) => ({
  ...vite,
  plugins: [react(), ...plugins],
  cacheDir: `node_modules/.vite/${name}`,
  // Found late, a dependency makes Vite reload the page in the middle of a test.
  optimizeDeps: {
    include: [
      'react-dom/client',
      'react-dom/server',
      'react/jsx-dev-runtime',
      'smol-toml',
      'immer',
      'valibot',
      'idb-keyval',
      'fastest-levenshtein',
      '@noble/ciphers/chacha.js',
      'zustand',
      'zustand/vanilla',
    ],
  },
  test: {
    name,
    testTimeout,
    expect: { poll: { timeout: 60_000 } },
    sequence: { groupOrder },
    // The tests share one keyboard and one pointer.
    fileParallelism: false,
    setupFiles: ['tests/browser/setup.ts'],
    ...test,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      api: { host: '127.0.0.1' },
      viewport: { width: 1280, height: 900 },
      provider: playwright({
        launchOptions: launchOptions(),
        contextOptions: { hasTouch: true, viewport: { width: 1700, height: 1100 } },
      }),
      instances: [{ browser: 'chromium' }],
      commands,
    },
  },
});

export default defineConfig({
  test: {
    // `.ci/run` names each project, to share them between two lanes.
    projects: [
      {
        test: {
          name: 'node',
          ...inNode,
          globalSetup,
          include: ['tests/{engine,stores,testing,corpus,docs,promises,server,online,cli}/**/*.test.ts'],
        },
      },
      {
        plugins: [react()],
        test: {
          name: 'dom',
          maxWorkers,
          testTimeout,
          // scripts/compile-less.cjs gives the reason for the flag.
          ...loadNatively(/\/src\/engine\//, ['--no-turbo-inlining']),
          environment: 'jsdom',
          // Files share jsdom, React and the engine, which take longer to load than most files take to run.
          isolate: false,
          include: ['tests/{hooks,components}/**/*.test.{ts,tsx}'],
          setupFiles: ['tests/support/dom-setup.ts'],
        },
      },
      {
        test: {
          name: 'cross-browser',
          testTimeout,
          hookTimeout: testTimeout,
          expect: { poll: { timeout: 60_000, interval: 100 } },
          include: ['tests/cross-browser/**/*.test.ts'],
          sequence: { groupOrder: 4 },
          maxWorkers,
        },
      },
      ...(findChromium()
        ? [
            inChromium('browser', 1, { include: ['tests/browser/**/*.test.tsx'], provide: { react: 19 } }),
            inChromium(
              'react-18',
              2,
              { include: ['tests/browser/{host,input,solver}.test.tsx'], provide: { react: 18 } },
              { resolve: { alias: { react: 'react-18', 'react-dom': 'react-dom-18' } } },
            ),
            {
              test: {
                name: 'pages',
                testTimeout,
                hookTimeout: testTimeout,
                include: ['tests/pages/**/*.test.ts'],
                globalSetup,
                sequence: { groupOrder: 4 },
                maxConcurrency: 3,
                maxWorkers,
              },
            },
            inChromium(
              'stories',
              3,
              // One page shows every story, as in Storybook itself.
              { isolate: false },
              { plugins: [storybookTest({ configDir: '.storybook' })] },
            ),
          ]
        : []),
    ],
  },
});
