import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { openSmallSave } from '../../../src/stores/saves/small-save';

const format = {
  name: 'count',
  migrations: [({ n }) => ({ count: n })],
  schema: () => v.object({ count: v.number() }),
  makeSense: (saved) => saved,
};
const addOne = (saved) => ({ count: (saved?.count ?? 0) + 1 });

function setUp(texts = {}) {
  const storage = {
    getItem: async (key) => texts[key],
    setItem: async (key, text) => void (texts[key] = text),
  };
  const errors = [];
  const report = (error) => errors.push(error);
  return {
    texts,
    storage,
    errors,
    open: () => openSmallSave({ kind: 'lab', key: 'k', format, storage, report }),
  };
}

describe('a small save', () => {
  test('is written with its kind and version, and reading writes nothing', async () => {
    const { open, texts } = setUp();
    expect(await open().read()).toBeNull();
    expect(texts).toEqual({});
    await open().change(addOne);
    expect(texts).toEqual({ k: '{"feltkit":"lab","format":2,"count":1}' });
  });

  test('is migrated from an older version', async () => {
    const { open } = setUp({ k: '{"feltkit":"lab","format":1,"n":4}' });
    expect(await open().read()).toEqual({ count: 4 });
  });

  test("adds to another tab's changes", async () => {
    const { open } = setUp();
    const [first, second] = [open(), open()];
    for (const tab of [first, second, first]) await Promise.all([tab.change(addOne), tab.change(addOne)]);
    expect(await second.read()).toEqual({ count: 6 });
  });

  test.each([
    ['damaged', '{"feltkit":"lab","format":2,"count":"x"}', /damaged at count/],
    ['cut short', '{"feltkit":"lab","form', /cut short/],
    ['newer', '{"feltkit":"lab","format":3}', /has format 3/],
    ['of another kind', '{"feltkit":"table","format":2}', /is a saved table/],
  ])('is kept beside data that is %s', async (_, text, message) => {
    const { open, texts, errors } = setUp({ k: text });
    const save = open();
    expect(await save.read()).toBeNull();
    await save.change(addOne);
    expect(texts.k).toBe(text);
    expect(await open().read()).toEqual({ count: 1 });
    expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
  });

  test('goes on while the storage is blocked, and writes the changes once it works', async () => {
    const { open, storage, errors } = setUp({ k: '{"feltkit":"lab","format":2,"count":10}' });
    const { getItem } = storage;
    storage.getItem = () => Promise.reject(new Error('blocked'));
    const save = open();
    await save.change(addOne);
    expect(await save.change(addOne)).toEqual({ count: 2 });
    expect(errors.map((error) => error.code)).toEqual(['storage-failed']);
    storage.getItem = getItem;
    await save.change(addOne);
    expect(await open().read()).toEqual({ count: 13 });
  });

  test('does not repeat a change whose write was made but reported as failed', async () => {
    const { open, storage } = setUp();
    const { setItem } = storage;
    storage.setItem = (key, text) => setItem(key, text).then(() => Promise.reject(new Error('lost')));
    const save = open();
    await save.change(addOne);
    storage.setItem = setItem;
    expect(await save.change(addOne)).toEqual({ count: 2 });
  });
});
