import { join, relative, resolve } from 'node:path';

const asWorker = (code) => `
  export default function InlineWorker() {
    const url = URL.createObjectURL(new Blob([${JSON.stringify(code)}], { type: 'text/javascript' }));
    try {
      return new Worker(url);
    } finally {
      URL.revokeObjectURL(url);
    }
  }`;

async function bundle(esbuild, path) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [resolve(path.split('?')[0])],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

/** Every page has the same workers, so a process bundles each of them once. */
const bundles = new Map();

/** Gives esbuild two of Vite's imports: a stylesheet as a string with `?inline`, and a worker with `?worker&inline`. */
export const inline = {
  name: 'inline',
  setup(builder) {
    builder.onResolve({ filter: /\?(worker&)?inline$/ }, ({ path, resolveDir }) => ({
      path: relative('.', join(resolveDir, path)),
      namespace: 'inline',
    }));
    builder.onLoad({ filter: /./, namespace: 'inline' }, async ({ path }) => {
      if (!bundles.has(path)) bundles.set(path, bundle(builder.esbuild, path));
      const text = await bundles.get(path);
      return path.includes('?worker') ? { contents: asWorker(text) } : { contents: text, loader: 'text' };
    });
  },
};
