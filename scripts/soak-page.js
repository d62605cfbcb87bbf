// Leaves a table playing in Chromium, and checks that its heap, DOM nodes and listeners stay flat: npm run soak:page -- 10000
import assert from 'node:assert/strict';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.js';
import { servePage } from './page.js';

const HANDS = Number(process.argv[2] ?? 10_000);
const SAMPLES = 10;

// The clock is a manual one that the page runs as fast as it can. Every beat is still rendered by React.
const site = await servePage(
  `
  const clock = testing.createManualClock();
  const store = kit.createTableStore({ seed: 1, clock, delay: 'instant' });
  render(<kit.PokerTable store={store} runWhenHidden />);
  window.playTo = async (hand) => {
    const view = () => store.getState().view;
    for (;;) {
      await clock.advanceUntil(() => view().legal || view().seats[0].state === 'busted' && !view().seats[0].rebuying && !view().seats[0].stack);
      if (!view().legal) store.getState().rebuy();
      else if (view().handNumber >= hand) return;
      else document.querySelector(view().legal.call > 10 ? '[data-action=fold].fk-move' : '[aria-keyshortcuts=C]').click();
    }
  };`,
  'production',
);
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(site.url);
  await page.locator('[data-status=playing]').waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');

  const samples = [];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const hand = (HANDS * sample) / SAMPLES;
    await page.evaluate(`playTo(${hand})`);
    await page.waitForTimeout(1000);
    for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
    const { metrics } = await session.send('Performance.getMetrics');
    const [heap, nodes, listeners] = ['JSHeapUsedSize', 'Nodes', 'JSEventListeners'].map(
      (name) => metrics.find((metric) => metric.name === name).value,
    );
    samples.push({ heap, nodes, listeners });
    console.log(`hand ${hand}: heap ${(heap / 1e6).toFixed(1)} MB, ${nodes} nodes, ${listeners} listeners`);
  }

  assert.deepEqual(errors, []);
  for (const name of ['heap', 'nodes', 'listeners']) {
    const most = (part) => Math.max(...part.map((sample) => sample[name]));
    assert(most(samples.slice(-3)) < most(samples.slice(1, 4)) * 1.2, `${name} is growing`);
  }
} finally {
  await browser.close();
  site.close();
}
