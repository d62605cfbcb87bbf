import { expect, test } from 'vitest';
import { button, siteOf } from './open';

test('a lesson opens at a spot, keeps each hand up until the next, and starts again', async () => {
  const open = await siteOf(`
    import { LessonFromSpots } from './stories/recipes.stories';
    render(<LessonFromSpots.render />);`);
  const page = await open();
  const board = () => page.$$eval('.fk-board [data-card]', (cards) => cards.map((card) => card.dataset.card));

  await button(page, /^Call 100/).waitFor();
  expect(await board()).toEqual(['Kd', '7s', '2c']);
  await button(page, 'Fold').click();
  await page.getByText('The game has ended').waitFor();
  expect(await board()).toEqual(['Kd', '7s', '2c']);
  expect(await page.textContent('.fk-result')).toContain('180');

  await button(page, 'Next hand').click();
  await button(page, 'Fold').click();
  await page.getByText('The game has ended').waitFor();
  expect(await page.textContent('.fk-result')).toContain('20');

  await button(page, 'Next hand').click();
  await button(page, /^Call 100/).waitFor();
});
