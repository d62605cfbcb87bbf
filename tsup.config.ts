import { readdir, readFile, writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { inline } from './scripts/inline.js';

/**
 * Tree-shaking strips the directive from the React entry, so it is put back. And each file is written with a bare
 * import of every chunk below it. No chunk has side effects, and esbuild would load them all with the first.
 */
async function finish() {
  for (const name of await readdir('dist', { recursive: true })) {
    if (!/\.c?js$/.test(name) || name.startsWith('element')) continue;
    const code = await readFile(`dist/${name}`, 'utf8');
    const lean = code.replace(/^(import |require\()'\.+\/chunk-\w+\.c?js'\)?;\n/gm, '');
    await writeFile(`dist/${name}`, name.startsWith('index.') ? `'use client';\n${lean}` : lean);
  }
}

const ENTRIES = {
  index: 'src/index.ts',
  engine: 'src/engine/index.ts',
  stores: 'src/stores/index.ts',
  testing: 'src/testing/index.ts',
};

/**
 * Not exported: naming these gives each a chunk of its own. Some bundlers split by whole files, and would
 * otherwise hand a plain table whatever these share with the code that it loads on demand.
 */
const APART = {
  'parts/admin': 'src/components/admin/bot-admin.tsx',
  'parts/replayer': 'src/components/replayer/hand-replayer.tsx',
  'parts/lobby': 'src/components/room/poker-room.tsx',
  'parts/sit-and-go': 'src/components/tournament/poker-tournament.tsx',
  'parts/use-room': 'src/hooks/use-room.ts',
  'parts/run': 'src/stores/tournament/run.ts',
  'parts/coach': 'src/components/coach/coach.tsx',
  'parts/lab': 'src/components/lab/strategy-lab.tsx',
  'parts/room': 'src/stores/room/store.ts',
  'parts/tournament': 'src/stores/tournament/store.ts',
};

export default defineConfig([
  {
    entry: { ...ENTRIES, ...APART },
    format: ['esm', 'cjs'],
    target: 'es2022',
    // Without it, each CommonJS entry would have an engine and a PokerError class of its own.
    splitting: true,
    // It also merges each file's import of React into one, which hosts' bundlers do not.
    treeshake: true,
    clean: ['!styles.css*', '!element*'],
    dts: { entry: ENTRIES, compilerOptions: { ignoreDeprecations: '6.0' } },
    // It is published as an ES module only, which a CommonJS host's test runner may be unable to require.
    noExternal: ['@noble/ciphers'],
    esbuildPlugins: [inline],
    onSuccess: finish,
  },
  { entry: { styles: 'src/styles/index.css' }, minify: true },
  {
    entry: { element: 'src/element/index.tsx' },
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    noExternal: [/./],
    env: { NODE_ENV: 'production' },
    esbuildPlugins: [inline],
  },
]);
