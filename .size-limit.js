import { rmSync } from 'node:fs';
import { build } from 'esbuild';

/** The files that a page fetches before it can draw an export: its bundle, less the chunks that load on demand. */
async function firstLoad(name) {
  const outdir = `.cache/size/${name}`;
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    stdin: { contents: `export { ${name} } from './dist/index.js';`, resolveDir: '.' },
    external: ['react', 'react/*'],
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    metafile: true,
    logLevel: 'error',
    outdir,
  });
  const files = new Set([`${outdir}/stdin.js`]);
  for (const file of files)
    for (const { path, kind, external } of metafile.outputs[file].imports)
      if (kind === 'import-statement' && !external) files.add(path);
  return { name, path: [...files], disablePlugins: ['@size-limit/esbuild'], gzip: true };
}

const inOneFile = (path, names) => ({
  name: names,
  path,
  import: `{ ${names} }`,
  ignore: ['react'],
  gzip: true,
});

export default [
  { ...inOneFile('dist/engine.js', 'startHand, legalMoves, applyMove'), limit: '15 kB' },
  // The aim is 65 kB. `restore` checks a save before the first render, so the code that does so cannot load on demand.
  { ...(await firstLoad('PokerTable')), limit: '73 kB' },
  { ...inOneFile('dist/engine.js', 'shark'), limit: '25 kB' },
  { ...inOneFile('dist/index.js', 'TimerRing'), limit: '3 kB' },
  { name: 'styles.css', path: 'dist/styles.css', gzip: true, limit: '12 kB' },
];
