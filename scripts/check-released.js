// Checks the build against each release in api/released: its names, its types, and programs that were written for it.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import ts from 'typescript';
import { COMPILER_OPTIONS, findTypeBreaks, messagesOf, readSections } from './released/types.js';

const require = createRequire(import.meta.url);
const read = (path) => readFileSync(path, 'utf8');

/** `npm run api -- --check` proves that this report is the build's. */
const current = readSections(read('api/exports.txt'));

function missingNames(sections) {
  return Object.entries(sections).flatMap(([heading, names]) =>
    names.filter((name) => !current[heading]?.includes(name)).map((name) => `${heading} has lost ${name}.`),
  );
}

async function missingAtRunTime(entry, names) {
  const values = names.filter((name) => !name.startsWith('type '));
  const loaded = { import: await import(entry), require: require(entry) };
  return Object.entries(loaded).flatMap(([way, module]) =>
    values.filter((name) => module[name] === undefined).map((name) => `${way}('${entry}') has no ${name}.`),
  );
}

let failed = false;
for (const release of readdirSync('api/released')) {
  const folder = `api/released/${release}`;
  const sections = readSections(read(`${folder}/exports.txt`));
  const entries = Object.fromEntries(Object.entries(sections).filter(([name]) => name.startsWith('feltkit')));
  const programs = readdirSync(`${folder}/programs`).map((name) => resolve(folder, 'programs', name));
  const breaks = [
    ...missingNames(sections),
    ...(await Promise.all(Object.entries(entries).map((entry) => missingAtRunTime(...entry)))).flat(),
    ...findTypeBreaks({ entries, report: read(`${folder}/types.txt`), folder: `.cache/released/${release}` }),
    ...messagesOf(ts.createProgram(programs, { ...COMPILER_OPTIONS, skipLibCheck: true })),
  ];
  for (const fault of breaks) console.error(fault);
  const names = Object.values(sections).flat().length;
  console.log(`Release ${release}: ${names} names and ${programs.length} programs, ${breaks.length} breaks.`);
  failed ||= breaks.length > 0;
}
process.exitCode = failed ? 1 : 0;
