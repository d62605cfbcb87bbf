import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('no module of the source imports itself, however far round', async () => {
  const entryPoints = [
    'index.ts',
    'engine/index.ts',
    'testing/index.ts',
    'element/index.tsx',
    'stores/lab/worker.ts',
  ].map((path) => `src/${path}`);
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    packages: 'external',
    external: ['*inline'],
    metafile: true,
    write: false,
    outdir: 'unused',
  });
  const cycles = [];
  const done = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!done.has(file))
      for (const { path, external } of metafile.inputs[file].imports)
        if (!external) visit(path, [...trail, file]);
    if (!trail.includes(file)) done.add(file);
  }
  for (const entry of entryPoints) visit(entry, []);
  expect([cycles, done.size > 200]).toEqual([[], true]);
});
