import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

/** The path of Chromium or Chrome: the one that CHROME_BIN names, or else the first that is found. */
export function findChromium() {
  const { CHROME_BIN, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (CHROME_BIN ? [CHROME_BIN] : [...onPath, ...USUAL_PLACES]).find((path) => existsSync(path));
}

/** Playwright's options for that browser. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update'],
});
