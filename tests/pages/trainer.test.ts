import { expect, test } from 'vitest';
import { NUTS, STRONG } from '../support/drills';
import { button, siteOf } from './open';

const SOURCE = `document.body.style.margin = 0;
  render(<kit.Trainer drills={${JSON.stringify([NUTS, ...STRONG])}} />);`;

test('on a phone both ways up, the question and then the grade are in sight with their buttons', async () => {
  const page = await (await siteOf(SOURCE))();
  async function expectInSight(...parts) {
    for (const [width, height] of [
      [390, 664],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of parts) {
        const box = await part.boundingBox();
        const foot = { x: box.x + box.width / 2, y: box.y + box.height - 4 };
        const isSeen = await part.evaluate(
          (el, { x, y }) => el.contains(document.elementFromPoint(x, y)),
          foot,
        );
        expect(isSeen, `${part} at ${width} by ${height}`).toBe(true);
      }
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }
  }
  await expectInSight(
    button(page, 'Fold'),
    page.locator('.fk-trainer-question'),
    page.locator('.fk-betting'),
  );
  await button(page, 'Fold').click();
  await expectInSight(page.locator('.fk-move-verdict'), button(page, 'Next'));
});

test('a double click on Next answers nothing, keys work, and two tabs add to one score', async () => {
  const open = await siteOf(SOURCE);
  const [one, other] = [await open(), await open()];
  await Promise.all([button(one, 'Fold').click(), button(other, /^Call/).click()]);
  // Here the raise button comes up under the pointer.
  const { width } = await button(one, 'Next').boundingBox();
  await button(one, 'Next').dblclick({ position: { x: width - 20, y: 25 }, delay: 30 });
  await button(one, /^Raise/).click({ trial: true });
  await one.keyboard.press('r');
  await button(one, 'Next').click({ trial: true });
  await one.keyboard.press('n');
  await one.getByText('3 of 8').waitFor();

  await button(other, 'Next').waitFor();
  await other.reload();
  await button(other, /2 of 3 right/).waitFor();
});
