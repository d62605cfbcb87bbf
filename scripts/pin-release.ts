// Writes down what a release is held to from now on: npm run pin -- <its commit>. Run it once, on that commit.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { DEALS } from '../tests/promises/deals';
import { GAMES, saveGame } from '../tests/promises/saves';
import { snippets } from './snippets.js';

const [release] = process.argv.slice(2);
const folder = `api/released/${release}`;
if (!release || existsSync(folder)) throw new Error('Name a release that is not yet in api/released.');

async function writeJson(name, cases, record) {
  const lines = [];
  for (const [title, given] of Object.entries(cases))
    lines.push(`${JSON.stringify(title)}: ${JSON.stringify(await record(given))}`);
  writeFileSync(`${folder}/${name}`, `{\n${lines.join(',\n')}\n}\n`);
}

mkdirSync(`${folder}/programs`, { recursive: true });
for (const name of ['exports.txt', 'types.txt']) copyFileSync(`api/${name}`, `${folder}/${name}`);
for (const { name, code } of snippets()) writeFileSync(`${folder}/programs/${name}`, `${code}export {};\n`);
await writeJson('deals.json', DEALS, (deal) => deal());
await writeJson('saves.json', GAMES, saveGame);
