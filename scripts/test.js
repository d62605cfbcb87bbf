// Runs Vitest, and says plainly what it has to leave out. FELTKIT_REQUIRE_BROWSER=1 makes a missing browser a failure.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

const NO_BROWSER = 'Found no Chromium or Chrome. Install one, or name it in CHROME_BIN.';

const browser = findChromium();
if (!browser && process.env.FELTKIT_REQUIRE_BROWSER) {
  console.error(NO_BROWSER);
  process.exit(1);
}

const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, vitest, { stdio: 'inherit' });
if (!browser) console.warn(`The browser tests were skipped. ${NO_BROWSER}`);
process.exit(status ?? 1);
