// How reading grows with the length of a file, and whether the replayer keeps a page responsive meanwhile.
import { chromium } from 'playwright';
import { formatHandHistory, parseHandHistory } from '../dist/engine.js';
import { runTournament } from '../dist/stores.js';
import { launchOptions } from '../scripts/chromium.js';
import { servePage } from '../scripts/page.js';

const played = [];
const players = ['tag', 'lag', 'nit', 'bill', 'tilt', 'calling-station'];
await runTournament({ players, seed: 1, maxGames: 30, onHandComplete: (record) => played.push(record) });
const records = played.filter(({ actions }) => actions.length <= 9).slice(0, 500);

/** Seconds for each thousand hands. */
function cost(block, count) {
  const text = `${block}\n`.repeat(count / records.length);
  const start = performance.now();
  const { hands } = parseHandHistory(text);
  if (hands.length !== count) throw new Error(`Only ${hands.length} of ${count} hands were read.`);
  return { seconds: (performance.now() - start) / 1000, megabytes: text.length / 1e6 };
}

for (const format of ['pokerstars', 'phh', 'ohh']) {
  const block = formatHandHistory(records, format);
  // A file may not pass 100 MB, which this many hands of OHH would.
  const most = Math.min(100_000, Math.floor(1e8 / (block.length + 1) / 10) * 10 * records.length);
  cost(block, most / 10);
  const [few, many] = [cost(block, most / 10), cost(block, most)];
  console.log(
    `${format}: ${most / 10} hands in ${few.seconds.toFixed(2)} s, ${most} (${many.megabytes.toFixed(0)} MB) in ${many.seconds.toFixed(1)} s: ${(many.seconds / few.seconds).toFixed(1)} times as long`,
  );
}

const site = await servePage('render(<kit.HandReplayer />)', 'production');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.goto(site.url);
await page.getByRole('button', { name: 'Open a file' }).waitFor();
await page.evaluate(
  (block) => {
    const data = new DataTransfer();
    data.items.add(new File(Array(200).fill(`${block}\n`), 'hands.txt'));
    window.tasks = [];
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    setTimeout(
      () =>
        document
          .querySelector('.fk-frame')
          .dispatchEvent(new DragEvent('drop', { dataTransfer: data, bubbles: true })),
      100,
    );
  },
  formatHandHistory(records, 'pokerstars'),
);
await page.getByRole('button', { name: 'Step forward' }).click();
const early = await page.getByRole('progressbar').evaluate((bar) => bar.value);
await page.getByText('/ 100,000').waitFor({ timeout: 300_000 });
const tasks = await page.evaluate('tasks');
console.log(
  `Replayer, 100,000 hands: in use at ${Math.round(early * 100)}% read; ${tasks.length} tasks over 50 ms, the longest ${Math.max(0, ...tasks)} ms`,
);
await browser.close();
site.close();
