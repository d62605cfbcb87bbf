import { expect, test } from 'vitest';
import { button, siteOf } from './open';

/** On the river, heads-up at a table of six, the player faces a bet. */
const LESSON = `
  document.body.style.margin = 0;
  const plan = {
    button: 0,
    cards: { hole: ['AhQd'], board: 'Qh7h2cKs3d' },
    moves: ['fold', 'fold', 'fold', 'raise 25', 'fold', 'call', 'check', 'check', 'check', 'check', 'bet 35'],
  };
  render(
    <div style={{ height: '100vh' }}>
      <kit.PokerTable seed={1} fit="contain" runWhenHidden beforeHand={() => plan}>
        <kit.Coach onAdvice={(advice) => (window.basis = advice.basis)} />
      </kit.PokerTable>
    </div>,
  );`;

const NEEDED = [
  '.fk-advice-reason',
  '.fk-options tr',
  '.fk-advice .fk-figures',
  '[data-own] .fk-card',
  '.fk-board .fk-card',
  '.fk-pot-total',
  '.fk-bet',
  '.fk-move',
];

/** Those of some things that are missing, out of the window, cut off by the coach's panel or covered by it. */
function hiddenOf(selectors) {
  const panel = document.querySelector('.fk-side-body');
  const isWithin = (box, { left, right, top, bottom }) =>
    box.width > 0 && box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom + 0.5;
  const isApart = (box, { left, right, top, bottom }) =>
    box.right <= left || box.left >= right || box.bottom <= top || box.top >= bottom;
  const isInSight = (thing) => {
    const box = thing.getBoundingClientRect();
    const isClear = (panel.contains(thing) ? isWithin : isApart)(box, panel.getBoundingClientRect());
    return isClear && isWithin(box, new DOMRect(0, 0, innerWidth, innerHeight));
  };
  return selectors.filter((selector) => {
    const things = [...document.querySelectorAll(selector)];
    return things.length === 0 || !things.every(isInSight);
  });
}

test('advice is solved in a worker, and is in sight with the cards, the bet and the buttons', async () => {
  const page = await (await siteOf(LESSON))();
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, 'Fold').waitFor();
  const buttons = await button(page, 'Fold').boundingBox();
  await button(page, 'Ask the coach').click();
  await page.getByRole('table', { name: 'Your options' }).waitFor();
  expect(await page.evaluate('window.basis')).toBe('solved');
  expect(page.workers()).toHaveLength(1);
  expect(await button(page, 'Fold').boundingBox()).toEqual(buttons);
  // The button that was pressed has given up its row.
  expect(await page.evaluate('document.activeElement.className')).toBe('fk-side-body');

  for (const [width, height] of [
    [360, 640],
    [390, 760],
    [390, 844],
    [844, 390],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(hiddenOf, NEEDED), { message: `${width}×${height}` }).toEqual([]);
  }
});
