import { expect, test } from 'vitest';
import { button, siteOf } from './open';

test('the lab simulates in a worker, draws as it goes, and cancels', async () => {
  const page = await (await siteOf('render(<kit.StrategyLab hands={100000} />);'))();
  const [worker] = await Promise.all([page.waitForEvent('worker'), button(page, 'Simulate').click()]);
  await page.getByRole('row', { name: /^Shark/ }).waitFor();
  expect(await page.locator('.fk-chart polyline').count()).toBe(4);
  expect(await page.getByRole('progressbar').evaluate((bar) => bar.position)).toBeGreaterThan(0);
  await Promise.all([worker.waitForEvent('close'), button(page, 'Cancel').click()]);
  await page.getByText(/^[\d,]+ of 100,000 hands$/).waitFor();
});
