import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseHandHistory } from '../../src/engine';
import { button, feltOf, siteOf } from './open';

test('a player replays their last hand and downloads them all, with no card that they did not see', async () => {
  const open = await siteOf(
    `render(<kit.PokerTable seats={['human', 'calling-station']} beforeHand={() => ({ button: 0 })} delay="instant" speed={10} />);`,
  );
  const page = await open();
  for (const hand of [2, 3]) {
    await button(page, 'Fold').click();
    await page.getByText(`Hand ${hand}.`).waitFor({ state: 'attached' });
  }
  const before = await feltOf(page);
  await button(page, /^Replay/).click();
  await button(page, 'To the end').waitFor();
  await page.keyboard.press('End');
  await page
    .getByText(/^Stan wins/)
    .first()
    .waitFor();

  for (const format of ['PokerStars', 'PHH', 'Open Hand History']) {
    await page.getByLabel('Format').selectOption({ label: format });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download 2 hands').click(),
    ]);
    const { hands, problems } = parseHandHistory(readFileSync(await download.path(), 'utf8'));
    expect(problems, format).toEqual([]);
    expect(hands, format).toHaveLength(2);
    for (const { players, hero } of hands) {
      const cardsKnown = players.map(({ cards }) => cards.filter(Boolean).length);
      expect(players[hero].name, format).toBe('You');
      expect(cardsKnown.sort(), format).toEqual([0, 2]);
    }
    expect(Math.abs(hands[0].time - Date.now())).toBeLessThan(600_000);
  }
  await page.keyboard.press('Escape');
  expect(await feltOf(page)).toEqual(before);
});
