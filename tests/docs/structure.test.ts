import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** These only list what the package exports, so they may name any folder below them. */
const ENTRIES = ['src/index.ts', 'src/engine/index.ts', 'src/stores/index.ts'];

/** Every cycle in a list of `[from, to]` pairs, each written as `a > b > a`. */
function cyclesIn(edges) {
  const targets = new Map();
  for (const [from, to] of edges) targets.set(from, new Set(targets.get(from)).add(to));
  const cycles = [];
  const done = new Set();
  function visit(node, trail) {
    if (trail.includes(node))
      return void cycles.push([...trail.slice(trail.indexOf(node)), node].join(' > '));
    if (done.has(node)) return;
    for (const next of targets.get(node) ?? []) visit(next, [...trail, node]);
    done.add(node);
  }
  for (const node of targets.keys()) visit(node, []);
  return cycles;
}

/** Each relative import in the source as `[file, imported file]`, including those of types and those on demand. */
function importsWithTypes() {
  const files = readdirSync('src', { recursive: true })
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file));
  return files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName.split('?')[0]))
      .map((target) => [file, files.find((other) => other.startsWith(`${target}/index.`)) ?? target]),
  );
}

/**
 * The two folders that an import joins, at the level where their paths part. So `a/b/c.ts` importing `a/d.ts` is
 * `a/b` importing `a`, and a folder answers for everything below it.
 */
function foldersJoined([file, target]) {
  const [from, to] = [file, target].map((path) => path.split('/').slice(0, -1));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [from, to].map((folders) => folders.slice(0, shared + 1).join('/'));
}

const folderCycles = (imports) => cyclesIn(imports.map(foldersJoined).filter(([from, to]) => from !== to));

test('no folders import each other, even for types or by way of a third', () => {
  const imports = importsWithTypes().filter(([file]) => !ENTRIES.includes(file));
  expect(imports.length).toBeGreaterThan(1000);
  expect(folderCycles(imports)).toEqual([]);
});

test('the folder check finds a cycle that runs through subfolders', () => {
  const imports = [
    ['src/a/deep/one.ts', 'src/b/two.ts'],
    ['src/b/deep/three.ts', 'src/a/four.ts'],
  ];
  expect(folderCycles(imports)).toEqual(['src/a > src/b > src/a']);
});

test('no module needs itself at run time', async () => {
  const { metafile } = await build({
    entryPoints: [
      ...ENTRIES,
      'src/testing/index.ts',
      'src/element/index.tsx',
      'src/solver/index.ts',
      'src/coach/index.ts',
      'src/stores/study/lab/worker.ts',
    ],
    bundle: true,
    packages: 'external',
    external: ['*inline'],
    metafile: true,
    write: false,
    outdir: 'unused',
  });
  const imports = Object.entries(metafile.inputs).flatMap(([file, input]) =>
    input.imports.filter(({ external }) => !external).map(({ path }) => [file, path]),
  );
  expect(imports.length).toBeGreaterThan(500);
  expect(cyclesIn(imports)).toEqual([]);
});

test('a host that bundles the built package with esbuild sees no warning', async () => {
  const entries = ['index', 'engine', 'stores', 'testing', 'solver', 'coach', 'online', 'connect', 'server'];
  const { warnings } = await build({
    entryPoints: entries.map((name) => `dist/${name}.js`),
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
    outdir: 'unused',
  });
  expect(warnings).toEqual([]);
});
