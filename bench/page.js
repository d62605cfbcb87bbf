// Four tables play at once in Chromium, from the built script, with the CPU slowed four times. Reports long tasks.
// Arguments: the seconds for each scene, and the slowdown.
import { chromium } from 'playwright';
import { launchOptions } from '../scripts/chromium.js';
import { machine } from './race.js';

const SECONDS = Number(process.argv[2] ?? 60);
const SLOWDOWN = Number(process.argv[3] ?? 4);
/** Loading lasts until the first cards are dealt. */
const LOAD_MS = 2000;

const ARCHETYPES = 'seats="tag,lag,maniac,nit,tilt,calling-station"';

/** Each scene's four tables, by their attributes. A human's seat calls everything after a second. */
const SCENES = {
  'Default tables': ['', '', '', ''],
  'Fast bots, four games': ['holdem', 'short-deck', 'omaha-hi-lo', 'stud'].map(
    (variant) => `${ARCHETYPES} variant="${variant}" delay="fast"`,
  ),
};

/** Runs in the page. */
async function watch(seconds) {
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const long = [];
  let hands = 0;
  document.addEventListener('poker-hand-complete', () => hands++);
  const buttons = '[data-action=check].fk-move, [data-action=call].fk-move, [data-primary]';
  for (const table of document.querySelectorAll('poker-table'))
    setInterval(() => table.shadowRoot.querySelector(buttons)?.click(), 1000);
  new PerformanceObserver((list) => long.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  await wait(seconds * 1000);
  const tasks = long.splice(0);
  // A task that is long on purpose shows that the observer would have seen one.
  for (const end = performance.now() + 80; performance.now() < end;);
  await wait(500);
  if (long.length === 0) throw new Error('The observer missed a long task.');
  return { hands, tasks };
}

const browser = await chromium.launch(launchOptions());
console.log(`${machine()}, Chromium ${browser.version()}, ${SLOWDOWN}× slower, ${SECONDS} s a scene`);
for (const [name, scene] of Object.entries(SCENES)) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1100 } });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const tables = scene.map((attributes, seed) => `<poker-table ${attributes} seed="${seed}"></poker-table>`);
  await page.setContent(
    `<body style="display: grid; grid-template-columns: 1fr 1fr">${tables.join('')}</body>`,
  );
  await page.evaluate(() =>
    document.querySelectorAll('poker-table').forEach((table) => (table.config = { spectatorPacing: false })),
  );
  await page.addScriptTag({ path: 'dist/element.global.js' });
  await page.waitForTimeout(LOAD_MS);
  const { hands, tasks } = await page.evaluate(watch, SECONDS);
  console.log(
    `${name}: ${hands} hands, ${tasks.length} tasks over 50 ms${tasks.length ? `, the longest ${Math.max(...tasks)} ms` : ''}.`,
  );
  await page.close();
}
await browser.close();
