// Bundles some of the built package's exports as a host would, and finds what a page fetches before it can use them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

const REACT = ['react', 'react/jsx-runtime'];

/** Each gives its chunks, with what they import at once and the size of each module in them. */
const BUNDLERS = {
  async Vite(entry, outDir) {
    const { output } = await vite.build({
      configFile: false,
      logLevel: 'error',
      build: {
        outDir,
        rolldownOptions: { input: entry, external: REACT, preserveEntrySignatures: 'allow-extension' },
      },
    });
    return output
      .filter(({ type }) => type === 'chunk')
      .map(({ fileName, isEntry, imports, modules }) => ({
        path: join(outDir, fileName),
        isEntry,
        imports: imports.map((name) => join(outDir, name)),
        modules: Object.entries(modules).map(([id, { renderedLength }]) => [
          relative('.', id),
          renderedLength,
        ]),
      }));
  },

  async esbuild(entry, outdir) {
    const { metafile } = await esbuild.build({
      entryPoints: [entry],
      external: REACT,
      define: { 'process.env.NODE_ENV': '"production"' },
      bundle: true,
      minify: true,
      splitting: true,
      format: 'esm',
      metafile: true,
      logLevel: 'error',
      outdir,
    });
    return Object.entries(metafile.outputs).map(([path, { entryPoint, imports, inputs }]) => ({
      path,
      isEntry: entryPoint !== undefined && resolve(entryPoint) === resolve(entry),
      imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
      modules: Object.entries(inputs).map(([id, { bytesInOutput }]) => [id, bytesInOutput]),
    }));
  },
};

export const BUNDLER_NAMES = Object.keys(BUNDLERS);

/** The chunks that a page fetches before it can use `names` from `source`: its bundle, less what loads on demand. */
export async function firstLoad(bundler, names, source = 'feltkit') {
  const folder = `.cache/size/${bundler}/${names.replaceAll(', ', '-')}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/host.js`, `export { ${names} } from '${source}';\n`);
  const chunks = await BUNDLERS[bundler](`${folder}/host.js`, `${folder}/out`);
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.path)) needed.add(chunk);
  return [...needed];
}
