import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { memoryStorage } from '../support/room';
import { DEALS } from './deals';
import { describeGame, GAMES, nextCards, openGame } from './saves';

describe.each(readdirSync('api/released'))('release %s', (release) => {
  const pinned = (name) =>
    Object.entries(JSON.parse(readFileSync(`api/released/${release}/${name}`, 'utf8')));

  test.each(pinned('deals.json'))('dealt the cards that are dealt today: %s', async (name, deals) => {
    expect(await DEALS[name]()).toEqual(deals);
  });

  test.each(pinned('saves.json'))(
    'saved %s, which opens whole and deals on as it would have',
    async (name, saved) => {
      const game = await openGame(GAMES[name], memoryStorage([['key', saved.text]]));
      expect(describeGame(game)).toMatchObject(saved.shown);
      expect(await nextCards(game)).toEqual(saved.nextCards);
      expect(game.errors).toEqual([]);
    },
  );
});
