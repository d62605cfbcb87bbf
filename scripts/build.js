// Builds dist/. With --no-types it leaves out the declarations, which take most of the time.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, mergeConfig } from 'vite';
import { BUILT } from './build-if-stale.js';
import { splitWell } from './split-well.js';

const ENTRIES = {
  index: 'src/index.ts',
  engine: 'src/engine/index.ts',
  stores: 'src/stores/index.ts',
  testing: 'src/testing/index.ts',
  solver: 'src/solver/index.ts',
  coach: 'src/coach/index.ts',
  online: 'src/online/index.ts',
  connect: 'src/online/client/index.ts',
  server: 'src/server/index.ts',
};

// Any other package is copied in. So is @noble/ciphers, which a CommonJS host may be unable to require.
const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const packages = Object.keys({ ...dependencies, ...peerDependencies }).map((name) => RegExp(`^${name}($|/)`));
const external = [...packages, /^node:/];

/** The licences of what is copied in stay with it. */
const MINIFIED = { minify: true, comments: { legal: true, annotation: false, jsdoc: false } };

const EVERY_BUILD = {
  configFile: false,
  logLevel: 'warn',
  worker: { rolldownOptions: { output: MINIFIED } },
  build: {
    target: 'es2022',
    emptyOutDir: false,
    cssMinify: 'esbuild',
    // A room imports the storage code at once, and a table alone loads it on demand.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false, pluginTimings: false } },
  },
};

const bundle = (options, config) => build(mergeConfig(EVERY_BUILD, { ...config, build: options }));

/** The entries in one format. They are built together so that they share one engine and one PokerError. */
function library(entry, output, config) {
  const postBanner = ({ isEntry, name }) =>
    isEntry && ['index', 'online'].includes(name) ? `'use client';` : '';
  return bundle(
    {
      lib: { entry },
      minify: false,
      // V8 optimizes a `const` as it cannot a `var`.
      rolldownOptions: { external, output: [{ postBanner, topLevelVar: false, ...output }] },
    },
    config,
  );
}

/** npm would leave a folder named node_modules out of the package. */
function moduleFileName({ name }) {
  const [, inPackage] = name.split('node_modules/');
  return inPackage ? posix.join('vendor', `${inPackage}.js`) : '[name].js';
}

/** One file for each module of the source, so that a host's bundler can leave out whatever the host does not use. */
const esModules = () =>
  library(
    { ...ENTRIES, cli: 'src/cli/index.ts', 'bot-worker': 'src/server/bots/bot-worker.ts' },
    { format: 'es', preserveModules: true, preserveModulesRoot: 'src', entryFileNames: moduleFileName },
    { plugins: splitWell() },
  );

/** A few large files, since no bundler shakes CommonJS, and a call from one file to another is slower. */
const commonJs = () =>
  library(
    ENTRIES,
    { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'cjs/[name].cjs', strict: true },
    { define: { 'import.meta.url': '__filename' } },
  );

const styles = () =>
  bundle({
    rolldownOptions: { input: { styles: 'src/styles/index.css' }, output: { assetFileNames: 'styles.css' } },
  });

/** One script, with React and all that it may load. */
const script = (entry, fileName) =>
  bundle(
    {
      lib: { entry, formats: ['iife'], name: 'feltkit', fileName: () => fileName },
      rolldownOptions: { output: MINIFIED },
    },
    { define: { 'process.env.NODE_ENV': '"production"' } },
  );

/** The site that `feltkit serve` serves. It is built as a host would build it, so it needs the package first. */
const club = () =>
  build({
    root: 'examples/club',
    logLevel: 'warn',
    configLoader: 'native',
    resolve: {
      alias: {
        'feltkit/online': resolve('dist/online.js'),
        'feltkit/styles.css': resolve('dist/styles.css'),
      },
    },
    build: {
      outDir: resolve('dist/club'),
      emptyOutDir: false,
      rolldownOptions: { checks: { pluginTimings: false, moduleLevelDirective: false }, output: MINIFIED },
    },
  });

async function types() {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const declarations = await rollup({ input: ENTRIES, external, plugins: [dts()] });
  for (const extension of ['d.ts', 'd.cts'])
    await declarations.write({
      dir: 'dist',
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `types/[name].${extension}`,
    });
}

const { values } = parseArgs({ options: { 'no-types': { type: 'boolean' } } });
// Vite takes the kind of JSX and of React from this, and a caller such as a test may have set it.
process.env.NODE_ENV = 'production';
for (const path of [BUILT, 'dist']) rmSync(path, { recursive: true, force: true });
await Promise.all([
  esModules(),
  commonJs(),
  styles(),
  script('src/element/index.tsx', 'element.global.js'),
  script('src/element/online.tsx', 'element-online.js'),
]);
await club();
if (!values['no-types']) await types();
chmodSync('dist/cli.js', 0o755);
mkdirSync(dirname(BUILT), { recursive: true });
writeFileSync(BUILT, '');
