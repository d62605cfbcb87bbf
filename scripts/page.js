import { createServer } from 'node:http';
import { extname, resolve } from 'node:path';
import { build } from 'esbuild';
import { inline } from './inline.js';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>feltkit</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="/stdin.css">
<div id="root"></div><script type="module" src="/stdin.js"></script>`;

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html', '': 'text/html' };

/** Serves files on loopback. `read` gives a path's contents, or nothing. */
export async function serve(read) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const body = read(pathname);
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(pathname)] ?? 'text/plain' })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Imported by its path, the file would be dropped, since package.json does not list it as having side effects. */
const withoutProfiling = {
  name: 'react-without-profiling',
  setup: (builder) =>
    builder.onResolve({ filter: /^react-without-profiling$/ }, () => ({
      path: resolve('tests/support/react-without-profiling.ts'),
    })),
};

async function bundle(source, mode) {
  const contents = `
    ${mode === 'development' ? `import 'react-without-profiling';` : ''}
    import { createRoot } from 'react-dom/client';
    import * as React from 'react';
    import * as kit from './src';
    import * as testing from './src/testing';
    import './src/styles/index.css';
    const root = createRoot(document.getElementById('root'));
    const render = (element) => root.render(<React.StrictMode>{element}</React.StrictMode>);
    ${source}`;
  const { outputFiles } = await build({
    stdin: { contents, loader: 'tsx', resolveDir: '.' },
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    plugins: [inline, withoutProfiling],
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'page',
    write: false,
  });
  return outputFiles;
}

/** Most tests in a file open the same page. */
const bundles = new Map();

/** Serves a page that runs some TSX, with the kit's source as `kit` and `testing`, and `render` to draw an element. */
export async function servePage(source, mode = 'development') {
  const key = mode + source;
  if (!bundles.has(key)) bundles.set(key, bundle(source, mode));
  const files = await bundles.get(key);
  return serve((path) =>
    path === '/' ? HTML : files.find((file) => file.path.endsWith(path.slice(1)))?.contents,
  );
}
