import { expect, test } from 'vitest';
import { button, siteOf } from './open';

const SOURCE = 'render(<kit.StrategyLab hands={20000} />);';

test('the lab simulates in a worker, draws as it goes, and cancels', async () => {
  const page = await (await siteOf(SOURCE))();
  await page.setViewportSize({ width: 844, height: 390 });
  await button(page, 'Simulate').evaluate((simulate) => simulate.scrollIntoView({ block: 'end' }));
  const [worker] = await Promise.all([page.waitForEvent('worker'), button(page, 'Simulate').click()]);
  await page.getByRole('row', { name: /^Shark/ }).waitFor();
  await expect.poll(async () => (await page.locator('.fk-chart').boundingBox()).y).toBeLessThan(250);
  expect(await page.locator('.fk-chart polyline').count()).toBe(4);
  expect(await page.getByRole('progressbar').evaluate((bar) => bar.position)).toBeGreaterThan(0);
  await Promise.all([worker.waitForEvent('close'), button(page, 'Cancel').click()]);
  await page.getByText(/^[\d,]+ of 20,000 hands$/).waitFor();
});

test('a visitor plays against their bot, comes back to their results, and finds the bot after a reload', async () => {
  const page = await (await siteOf(SOURCE))();
  const name = page.getByLabel('Your bot’s name');
  await name.fill('<i>Rock</i>');
  await page.getByLabel('Game').selectOption('omaha');
  await page.getByLabel('Seat 2').selectOption('nit');
  await page.getByRole('combobox', { name: 'Hands' }).selectOption('1000');
  await button(page, 'Simulate').click();
  await button(page, 'Play against it').click();
  await page.locator('.fk-seat', { hasText: '<i>Rock</i>' }).waitFor();
  await expect
    .poll(() => page.locator('.fk-seat [data-card]').count(), { timeout: 20_000 })
    .toBeGreaterThanOrEqual(4);
  await button(page, 'Back to the lab').click();
  await page.getByText('1,000 of 1,000 hands').waitFor();
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Play against it');
  await page.reload();
  await expect.poll(() => name.inputValue(), { timeout: 20_000 }).toBe('<i>Rock</i>');
  expect(await page.getByLabel('Game').inputValue()).toBe('omaha');
});
