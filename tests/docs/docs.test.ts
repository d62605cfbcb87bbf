import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import careful from '../../examples/my-bot';
import { simulate } from '../../src/engine';
import { setUp } from '../support/table';

const read = (path) => readFileSync(path, 'utf8');
const arena = (...args) => [
  process.execPath,
  ['--import', 'tsx', 'scripts/arena.ts', ...args],
  { encoding: 'utf8', stdio: 'pipe' },
];

test('the bot in the guide is the example, and it plays without a fault and beats a calling station', async () => {
  expect(read('docs/write-your-own-bot.md')).toContain(read('examples/my-bot.ts'));
  const [{ bb100, ci95, errors }] = simulate({
    strategies: [careful, 'calling-station'],
    hands: 6000,
  }).players;
  expect(errors).toBe(0);
  expect(bb100).toBeGreaterThan(ci95);

  const table = setUp({ seats: ['human', careful] });
  await table.playHands(10, () => ({ action: 'fold' }));
  expect(table.errors).toEqual([]);
});

test('the arena takes ids and paths, and names what it cannot use', () => {
  const rows = execFileSync(...arena('examples/my-bot.ts', 'tag', '--hands', '200'))
    .trim()
    .split('\n');
  expect(rows.map((row) => row.split(/\s+/)[0])).toEqual(['Strategy', 'careful', 'tag']);
  expect(spawnSync(...arena('tag', 'shrak'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"shrak"'),
  });
});

test('every token is in the theming page', () => {
  const page = read('docs/theming.md');
  const tokens = new Set(read('src/styles/tokens.css').match(/(?<=--fk-)[a-z-]+(?=:)/g));
  expect([...tokens].filter((token) => !page.includes(`\`${token}\``))).toEqual([]);
  expect(tokens.size).toBeGreaterThan(30);
});

test('every link between pages leads to a page and a heading', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  for (const page of pages) {
    for (const [, file, anchor] of read(page).matchAll(/\]\(([\w/-]+\.md)?(?:#([\w-]+))?\)/g)) {
      const target = read(file ? (page === 'README.md' ? file : `docs/${file}`) : page);
      const headings = [...target.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title.toLowerCase().replaceAll(' ', '-'),
      );
      if (anchor) expect(headings, `${page} links to ${file}`).toContain(anchor);
    }
  }
});
