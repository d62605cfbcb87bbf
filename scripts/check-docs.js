// Type-checks each TypeScript snippet of the README and the manual against the built package.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const folder = '.cache/snippets';
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const pages = ['README.md', 'stories/introduction.mdx', ...readdirSync('docs').map((name) => `docs/${name}`)];
let count = 0;
for (const page of pages.filter((name) => /\.mdx?$/.test(name))) {
  const text = readFileSync(page, 'utf8');
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?)\n([^]*?)^```/gm)) {
    // Blank lines first, so that an error's line is the page's own.
    const above = '\n'.repeat(text.slice(0, index).split('\n').length);
    writeFileSync(`${folder}/${basename(page)}.${++count}.${language}`, `${above}${code}export {};\n`);
  }
}

const compilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: 'es2022',
  module: 'nodenext',
  jsx: 'react-jsx',
  types: [],
  rootDir: '.',
};
writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));
const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', folder], {
  stdio: 'inherit',
});
console.log(`${count} snippets were checked.`);
process.exitCode = count > 0 ? (status ?? 1) : 1;
