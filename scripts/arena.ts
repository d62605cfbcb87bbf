// Plays bots against each other: npm run arena -- tag maniac ./my-bot.ts --hands 50000
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { shark, simulate } from '../src/engine';
import { isStrategy } from '../src/engine/bots/built-in';

const USAGE =
  'Usage: npm run arena -- <id or path> <id or path>... [--hands 10000] [--seed 0] [--variant holdem] [--betting no-limit]';

/** An id as it is, or the strategy that a module exports. */
async function load(name) {
  if (name === 'shark') return shark;
  if (!/[./\\]/.test(name)) return name;
  // npm runs a script from the project's root, but the user means the folder that they are in.
  const path = resolve(process.env.INIT_CWD ?? '.', name);
  if (!existsSync(path)) throw new Error(`There is no file at ${path}.`);
  const exports = await import(pathToFileURL(path).href);
  const strategy = [exports.default, ...Object.values(exports), ...Object.values(exports.default ?? {})].find(
    isStrategy,
  );
  if (!strategy) throw new Error(`${path} exports no strategy: an object with a name and a decide function.`);
  return strategy;
}

function drawProgress({ hands, total }) {
  const bar = `[${'█'.repeat(Math.round((hands / total) * 30)).padEnd(30, '░')}] ${hands}/${total} hands`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${hands === total ? '\n' : ''}`);
  else if (hands === total) console.error(bar);
}

function drawTable(players) {
  const rows = players.map(({ name, bb100, ci95, stats, classification, errors }) => [
    name,
    ...[bb100, ci95, stats.vpip * 100, stats.pfr * 100].map((figure) => figure.toFixed(1)),
    stats.aggressionFactor.toFixed(2),
    classification.archetype ?? 'too few hands',
    String(errors),
  ]);
  const table = [['Strategy', 'bb/100', '± 95%', 'VPIP', 'PFR', 'AF', 'Plays like', 'Errors'], ...rows];
  const width = (column) => Math.max(...table.map((row) => row[column].length));
  for (const row of table)
    console.log(row.map((cell, i) => (i % 6 ? cell.padStart(width(i)) : cell.padEnd(width(i)))).join('  '));
}

try {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { hands: text, seed: text, variant: text, betting: text },
  });
  if (positionals.length < 2) throw new Error('Name at least two strategies.');
  const hands = (values.hands ?? '10000').replace(/[,_](?=\d{3})/g, '');
  let firstError;
  const { players } = simulate({
    ...values,
    strategies: await Promise.all(positionals.map(load)),
    hands: Number(hands) || hands,
    onProgress: drawProgress,
    onError: (error) => (firstError ??= error),
  });
  drawTable(players);
  if (firstError) console.error(`The first error: ${firstError.message}`);
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
}
