// Installs the packed build into copies of examples/, outside the checkout, and uses each as its visitor would.
// Run it after a build. Name hosts to check only those; --git installs from this repository's last commit instead.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.js';
import { assertNoOnlineCode, assertNoServerPackages, checkOnline } from './online-host.js';
import { pack } from './pack.js';
import { serve } from './page.js';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { git: { type: 'boolean' } } });
const root = mkdtempSync(join(tmpdir(), 'feltkit-hosts-'));
// Without what npm tells its own scripts, which would point an inner npm back at the checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package_|lifecycle_|config_(local_)?prefix)/.test(name),
);
const env = { ...Object.fromEntries(inherited), NEXT_TELEMETRY_DISABLED: '1' };

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, shell: process.platform === 'win32' }))
      .stdout;
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')} failed in ${cwd}:\n${error.stdout}${error.stderr}`, {
      cause: error,
    });
  }
}

async function install(example, ...packages) {
  const folder = mkdtempSync(join(root, `${example}-`));
  cpSync(`examples/${example}`, folder, { recursive: true });
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', kit, ...packages);
  return folder;
}

async function open(url, viewport) {
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url, { timeout: 120_000 });
  return { page, errors };
}

/** Plays a hand to its end, and replays it, which fetches the code that loads on demand. `more` goes on from there. */
async function visit(url, more) {
  const { page, errors } = await open(url, { width: 1100, height: 1400 });
  const button = (name) => page.getByRole('button', { name }).first();
  const move = button(/^(Check|Call)/);
  await move.waitFor({ timeout: 120_000 });
  assert.equal(
    await page
      .locator('.fk-frame')
      .first()
      .evaluate((frame) => getComputedStyle(frame).position),
    'relative',
    'it is styled',
  );
  const cards = () =>
    page.locator('[data-own] [data-card]').evaluateAll((all) => all.map((card) => card.dataset.card));
  assert.equal((await cards()).length, 2);
  while ((await button(/^Replay/).count()) === 0)
    await move.click({ timeout: 300 }).catch(() => assert.deepEqual(errors, []));
  await button(/^Replay/).click();
  await button('Download 1 hand')
    .or(button(/^Download \d+ hands/))
    .waitFor();
  await button('Back to the table').click();
  await more?.(page);
  await page.close();
  assert.deepEqual(errors, []);
}

const serveFolder = (folder) =>
  serve((path) => {
    const file = join(folder, path === '/' ? 'index.html' : path);
    return existsSync(file) && readFileSync(file);
  });

async function visitFolder(folder, more) {
  const site = await serveFolder(folder);
  await visit(site.url, more).finally(site.close);
}

/** Starts a server that says where it listens, and visits that. */
async function visitServer(folder, script, args, use = visit) {
  const server = spawn(process.execPath, [script, ...args], {
    cwd: folder,
    env: { ...env, NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on(
        'data',
        (data) =>
          /http:\/\/127\.0\.0\.1:\d+/.test(data) && resolve(/http:\/\/127\.0\.0\.1:\d+/.exec(data)[0]),
      );
      exited.then(() => reject(new Error(`${script} ended before it listened.`)));
    });
    await use(url);
  } finally {
    server.kill();
    await exited;
  }
}

/** Sees that the brand's table fills its slot on each kind of screen, and bets in its money. */
async function visitBrand(url) {
  const { page, errors } = await open(url, { width: 1366, height: 650 });
  const raise = page.getByRole('button', { name: /^(Relancer|Miser|Tapis) .*ƒ/ });
  await page.getByRole('textbox', { name: 'Montant' }).fill('47,5 ƒ');
  assert.match(await raise.innerText(), /47,50\sƒ/);
  assert.equal(await page.locator('[data-own] .card').count(), 2);
  assert(await page.locator('.fk-felt .lighthouse').first().isVisible());
  for (const [width, height] of [
    [360, 740],
    [844, 390],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    const [slot, table, button] = await Promise.all(
      [page.locator('.slot'), page.locator('.club-table'), raise].map((part) => part.boundingBox()),
    );
    assert.deepEqual(table, slot);
    assert(width < height || Math.abs(slot.width / slot.height - 16 / 9) < 0.01, 'the slot is 16:9');
    assert(button.y + button.height <= height, `the moves are in sight at ${width} by ${height}`);
    assert.equal(await page.locator('html').evaluate(({ scrollWidth }) => scrollWidth), width);
  }
  assert.equal(await page.locator('.fk-error').count(), 0);
  await page.close();
  assert.deepEqual(errors, []);
}

/** Uses each of the school's four pages once. */
async function visitSchool(url) {
  const { page, errors } = await open(url, { width: 1366, height: 768 });
  const goTo = (name) => page.getByRole('navigation').getByRole('link', { name }).click();
  await page.getByRole('button', { name: 'Fold' }).click();
  await page.getByText('The coach saw a better move').waitFor();
  await goTo('Drills');
  await page.getByRole('button', { name: 'Fold' }).click();
  await page.getByRole('button', { name: /0 of 1 right/ }).waitFor();
  await goTo('Ranges');
  await page.getByText('578 combos').first().waitFor();
  await goTo('Calculator');
  await page.getByText('37.98%').first().waitFor();
  assert.equal(await page.locator('.fk-error').count(), 0);
  await page.close();
  assert.deepEqual(errors, []);
}

/** The club that comes built in the package reaches its server's lobby. */
async function visitClub(url) {
  const { page, errors } = await open(url, { width: 1366, height: 650 });
  await page.getByRole('textbox').fill('Ann');
  await page.keyboard.press('Enter');
  await page.getByText('Kitchen Table').waitFor();
  await page.close();
  assert.deepEqual(errors, []);
}

/** An example that needs only packages that the Vite host has is built inside that host, with no install of its own. */
async function checkInside(viteHost, example, use) {
  const folder = join(viteHost, example);
  cpSync(`examples/${example}`, folder, { recursive: true });
  await run(folder, 'npm', 'run', 'build');
  const site = await serveFolder(join(folder, 'dist'));
  await use(site.url).finally(site.close);
}

async function checkVite(react) {
  const folder = await install(
    'vite',
    ...['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${react}`),
  );
  await run(folder, 'npm', 'run', 'build', '--', '--sourcemap');
  assertNoServerPackages(folder);
  assertNoOnlineCode(folder);
  await run(folder, 'npm', 'test');
  await visitFolder(join(folder, 'dist'), async (page) => {
    await Promise.all([page.waitForEvent('worker'), page.getByRole('button', { name: 'Simulate' }).click()]);
    await page.getByText('200 of 200 hands').waitFor();
  });
  if (react === 18) await checkInside(folder, 'brand', visitBrand);
  if (react === 18) await checkInside(folder, 'school', visitSchool);
  if (react === 19)
    await visitServer(folder, 'node_modules/vite/bin/vite.js', ['--host', '127.0.0.1', '--port', '0']);
}

const HOSTS = {
  'vite-react-18': () => checkVite(18),
  'vite-react-19': () => checkVite(19),
  async next() {
    const folder = await install('next');
    await run(folder, 'npm', 'run', 'build');
    await visitServer(folder, 'node_modules/next/dist/bin/next', [
      'start',
      '--hostname',
      '127.0.0.1',
      '--port',
      '0',
    ]);
  },
  async online() {
    const folder = await checkOnline({ install, run });
    await visitServer(folder, 'node_modules/feltkit/dist/cli.js', ['serve', '--port', '0'], visitClub);
  },
  html: async () => visitFolder(await install('html')),
  async node() {
    const folder = await install('node');
    const [imported, required] = [
      await run(folder, 'node', 'tournament.mjs'),
      await run(folder, 'node', 'tournament.cjs'),
    ];
    assert.match(imported, /^1\. \w+: \d+ points/);
    assert.equal(required, imported);
    assert(!existsSync(join(folder, 'node_modules/react')), 'it needs no React');
    cpSync('examples/http-bot', folder, { recursive: true });
    await run(folder, 'npm', 'pkg', 'set', 'type=module');
    assert.match(await run(folder, 'node', 'play.js', '--games', '2'), /Standings[^]*Pairs \(HTTP\)/);
  },
};

const kit = values.git ? `git+${pathToFileURL('.')}` : pack(root);
const browser = await chromium.launch(launchOptions());
try {
  // Two at a time, since much of the time goes in waiting for installs and for the table's pauses.
  const waiting = (positionals.length > 0 ? positionals : Object.keys(HOSTS)).reverse();
  const work = async () => {
    for (let name; (name = waiting.pop());) {
      const start = Date.now();
      await HOSTS[name]();
      console.log(`${name}: works (${Math.round((Date.now() - start) / 1000)} s)`);
    }
  };
  const failures = (await Promise.allSettled([work(), work()])).filter(({ status }) => status === 'rejected');
  for (const { reason } of failures) console.error(reason);
  process.exitCode = failures.length > 0 ? 1 : 0;
} finally {
  await browser.close();
  rmSync(root, { recursive: true, force: true });
}
