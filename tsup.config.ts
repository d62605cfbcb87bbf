import { readFile, writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';

const DIRECTIVE = '"use client";';

/** Splitting the CommonJS build leaves the directive below other code, where it means nothing. */
async function hoistDirective(file: string) {
  const code = await readFile(file, 'utf8');
  await writeFile(file, DIRECTIVE + code.replace(DIRECTIVE, ''));
}

export default defineConfig([
  {
    entry: {
      index: 'src/index.ts',
      engine: 'src/engine/index.ts',
      stores: 'src/stores/index.ts',
      testing: 'src/testing/index.ts',
    },
    format: ['esm', 'cjs'],
    target: 'es2022',
    // Without it, each CommonJS entry would have an engine and a PokerError class of its own.
    splitting: true,
    clean: ['!styles.css*', '!element*'],
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    onSuccess: () => hoistDirective('dist/index.cjs'),
  },
  { entry: { styles: 'src/styles/index.css' }, minify: true },
]);
