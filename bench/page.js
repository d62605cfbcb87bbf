// Four tables play at once in Chromium, from the built script, with the CPU slowed four times. Reports long tasks.
import { chromium } from 'playwright';
import { launchOptions } from '../scripts/chromium.js';
import { machine } from './race.js';

const SECONDS = Number(process.argv[2] ?? 60);
const SLOWDOWN = 4;
const LOAD_MS = 1000;

const TABLES = [
  'seats="tag,lag,maniac,nit,tilt,calling-station"',
  'seats="bill,maniac,lag,loose-fish,old-man,monster-tag" theme="midnight"',
  'seats="tag,lag,maniac,nit,tilt,calling-station" variant="omaha-hi-lo" theme="daylight"',
  'seats="tag,lag,maniac,nit,tilt,calling-station" variant="stud"',
];

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1400, height: 1000 } });
await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
const tables = TABLES.map(
  (attributes, seed) => `<poker-table ${attributes} seed="${seed}" delay="fast"></poker-table>`,
);
await page.setContent(
  `<body style="display: grid; grid-template-columns: 1fr 1fr">${tables.join('')}</body>`,
);
await page.evaluate(() =>
  document.querySelectorAll('poker-table').forEach((table) => (table.config = { spectatorPacing: false })),
);
await page.addScriptTag({ path: 'dist/element.global.js' });
await page.waitForTimeout(LOAD_MS);

const { hands, tasks, control } = await page.evaluate(async (seconds) => {
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const long = [];
  let played = 0;
  document.addEventListener('poker-hand-complete', () => played++);
  new PerformanceObserver((list) => long.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  await wait(seconds * 1000);
  const found = long.splice(0);
  // A task that is long on purpose shows that the observer would have seen one.
  for (const end = performance.now() + 80; performance.now() < end;);
  await wait(300);
  return { hands: played, tasks: found, control: long.length };
}, SECONDS);
await browser.close();

if (control === 0) throw new Error('The observer missed a long task.');
console.log(`${machine()}, Chromium ${browser.version()}, ${SLOWDOWN}× slower`);
console.log(
  `${hands} hands in ${SECONDS} s. Tasks over 50 ms: ${tasks.length}${tasks.length ? ` (${tasks.join(', ')} ms)` : ''}.`,
);
