import { describe, expect, test } from 'vitest';
import { button, feltOf, playTurns, siteOf } from './open';

/** A host's own storage and lock, over `localStorage`. A tab gives the lock back as it closes. */
const OWN_STORAGE = `(() => {
  const me = crypto.randomUUID();
  const later = (work) => new Promise((resolve) => setTimeout(() => resolve(work()), 20));
  const holder = () => localStorage.getItem('holder');
  return {
    getItem: (key) => later(() => localStorage.getItem(key)),
    setItem: (key, text) => Promise.resolve(localStorage.setItem(key, text)),
    async lock(key, { takeOver, onTaken }) {
      if (takeOver) localStorage.setItem('wanted', crypto.randomUUID());
      while (takeOver && holder()) await later(() => {});
      if (await later(holder)) return null;
      localStorage.setItem('holder', me);
      const release = () => holder() === me && localStorage.removeItem('holder');
      window.onstorage = (event) => event.key === 'wanted' && holder() === me && onTaken(true);
      window.onpagehide = release;
      return release;
    },
  };
})()`;

const caller = `{ name: 'Cal', decide: () => ({ action: 'call' }) }`;
const seats = `['human', ${caller}]`;
const pace = `delay="instant" speed={10}`;
const GAMES = {
  table: `<kit.PokerTable seats={${seats}} ${pace} persist="game" storage={storage} />`,
  tournament: `<kit.PokerTournament players={${seats}} buyIn={1000} ${pace} persist="game" storage={storage} />`,
  room: `<kit.PokerRoom tables={[{ id: 'a', seats: [{ id: 'you', human: true }, ${caller}], delay: 'instant', speed: 10 }]} storage={storage} />`,
};

/** Blocks the page for 0.8 seconds at a time, from the moment that it asks for a lock, and then twice more. */
const BUSY = `
  function block(times) {
    setTimeout(() => {
      for (const end = performance.now() + 800; performance.now() < end; );
      if (times > 1) block(times - 1);
    });
  }
  const [locks, name] = storage ? [storage, 'lock'] : [navigator.locks, 'request'];
  const ask = locks[name].bind(locks);
  locks[name] = (...args) => {
    locks[name] = ask;
    const answer = ask(...args);
    for (const end = performance.now() + 800; performance.now() < end; );
    block(2);
    return answer;
  };
  new MutationObserver(() => (window.wasLocked ||= document.body.textContent.includes('another tab')))
    .observe(document.body, { childList: true, subtree: true, characterData: true });`;

// These spend most of their time waiting, so they run side by side.
describe.concurrent.each([
  ['IndexedDB and Web Locks', 'undefined'],
  ['a host’s own storage and lock', OWN_STORAGE],
])('with %s', (_, storage) => {
  const site = (kind, context, before = '') =>
    siteOf(`const storage = ${storage}; ${before}; render(${GAMES[kind]});`, context);

  test.for(Object.keys(GAMES))(
    'a %s opens on a busy page, and is never said to be in another tab',
    async (kind, context) => {
      const page = await (await site(kind, context, BUSY))();
      await playTurns(page, 2);
      const saved = await feltOf(page);
      await page.reload();
      expect(await feltOf(page)).toEqual(saved);
      expect(await page.evaluate('window.wasLocked')).toBe(false);
    },
  );

  test.for(Object.keys(GAMES))(
    'a %s in a second tab shows no stacks, and resumes when the first closes',
    async (kind, context) => {
      const open = await site(kind, context);
      const first = await open();
      await playTurns(first, 5);
      const second = await open();
      await second.getByText('open in another tab').waitFor();
      expect(await second.locator('.fk-frame').innerText()).not.toMatch(/1,0\d\d|9\d\d/);

      await playTurns(first, 2);
      const latest = await feltOf(first);
      await first.close({ runBeforeUnload: true });
      expect(await feltOf(second)).toEqual(latest);
    },
  );

  test.for(Object.keys(GAMES))(
    'a %s keeps its log, its replays, the deck’s colours and a pause',
    async (kind, context) => {
      const page = await (await site(kind, context))();
      await playTurns(page, 9);
      await feltOf(page);
      await button(page, 'Settings').click();
      await page.getByLabel('Four-colour deck').check();
      await page.keyboard.press('Escape');
      await button(page, 'Pause').click();
      const readLog = async () => {
        await button(page, 'Hand log').click();
        await page.locator('.fk-log').getByText('Hand 1.').waitFor();
        return page.locator('.fk-log').innerText();
      };
      const log = await readLog();

      await page.reload();
      await button(page, 'Resume').waitFor();
      expect(await readLog()).toBe(log);
      expect(await page.locator('[data-fk-four-color]').count()).toBe(1);
      await page.keyboard.press('Escape');
      await button(page, 'Replay the last hand').click();
      await button(page, 'Download 2 hands').waitFor();
    },
  );
});

test('a saved table on a manual clock follows the manual’s recipe, in IndexedDB', async () => {
  const open = await siteOf(`
    window.play = async () => {
      const clock = testing.createManualClock();
      const store = kit.createTableStore({ seats: ${seats}, persist: 'game', clock });
      store.getState().start();
      await clock.advanceUntil(() => store.getState().view.legal);
      const { view } = store.getState();
      await clock.advance(60_000);
      store.getState().stop();
      await clock.advance(0);
      return view;
    };`);
  const page = await open();
  const first = await page.evaluate('play()');
  expect(await page.evaluate('play()')).toEqual(first);
});

test('a tab that nobody looks at leaves a free game alone until it is looked at', async () => {
  const open = await siteOf(`const storage = undefined; render(${GAMES.table});`);
  const first = await open();
  await feltOf(first);
  const second = await open();
  await second.getByText('open in another tab').waitFor();
  const setVisibility = (value) =>
    second.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setVisibility('hidden');
  await first.goto('about:blank');
  await second.waitForTimeout(3000);
  expect(await second.locator('.fk-frame').getAttribute('data-status')).toBe('locked');
  await setVisibility('visible');
  await button(second, 'Fold').waitFor();
});

test('an idle tab does not write over what another device has saved to a host’s storage', async () => {
  const open = await siteOf(`const storage = localStorage; render(${GAMES.table});`);
  const page = await open();
  await feltOf(page);
  const elsewhere = await page.evaluate(() => {
    localStorage.game = localStorage.game.replace('"name":"Cal"', '"name":"Kim"');
    return localStorage.game;
  });
  await button(page, 'Pause').click();
  await page.getByText('open in another tab').waitFor();
  expect(await page.evaluate(() => localStorage.game)).toBe(elsewhere);
  await button(page, 'Play here').click();
  await page.locator('.fk-name', { hasText: 'Kim' }).waitFor();
});
