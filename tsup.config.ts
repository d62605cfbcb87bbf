import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';

/** Tree-shaking strips the directive from the React entry, so it is put back afterwards. */
async function markAsClient() {
  for (const file of ['dist/index.js', 'dist/index.cjs'])
    await writeFile(file, `'use client';\n${await readFile(file, 'utf8')}`);
}

/** Imports a stylesheet as a string, as Vite does for `?inline`. */
const inlineCss: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'inline-css',
  setup(builder) {
    // The path must not end in .css, or tsup's own loader would take it.
    builder.onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      path,
      pluginData: resolveDir,
      namespace: 'inline',
    }));
    builder.onLoad({ filter: /./, namespace: 'inline' }, async ({ path, pluginData }) => {
      const entryPoints = [join(pluginData, path.replace('?inline', ''))];
      const { outputFiles } = await builder.esbuild.build({
        entryPoints,
        bundle: true,
        minify: true,
        write: false,
      });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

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
    onSuccess: markAsClient,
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
    esbuildPlugins: [inlineCss],
  },
]);
