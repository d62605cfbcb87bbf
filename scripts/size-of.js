// Lists the modules in an export's first load, chunk by chunk: npm run size:of -- PokerTable [feltkit/engine]
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BUNDLER_NAMES, firstLoad } from './first-load.js';

const [names = 'PokerTable', source] = process.argv.slice(2);

for (const bundler of BUNDLER_NAMES) {
  const chunks = await firstLoad(bundler, names, source);
  const sizes = chunks.map(({ path }) => gzipSync(readFileSync(path), { level: 9 }).length);
  console.log(`${names} under ${bundler}: ${sizes.reduce((sum, size) => sum + size)} bytes gzipped`);
  chunks.forEach(({ modules }, index) => {
    console.log(`  A chunk of ${sizes[index]} bytes gzipped. Its modules, before compression:`);
    for (const [id, bytes] of modules.filter(([, bytes]) => bytes > 0).sort(([, a], [, b]) => b - a))
      console.log(`${String(bytes).padStart(10)}  ${id.replace('\0', '')}`);
  });
}
