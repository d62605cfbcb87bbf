import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import * as engine from '../../../src/engine';
import { DEFAULT_PARAMETERS } from '../../../src/engine/bots/policy/parameters';
import { createRoomStore, createTableStore } from '../../../src/stores';
import { makeBot } from '../../../src/stores/study/lab/bot';
import { botCode, profileFile } from '../../../src/stores/study/lab/bot-text';
import { changedParameters, changedSettings, compareRates } from '../../../src/stores/study/lab/compare';
import { saveToRoom } from '../../../src/stores/study/lab/save-to-room';
import { createLabStore } from '../../../src/stores/study/lab/settings';
import { createManualClock } from '../../../src/testing';
import { lockingStorage, memoryStorage } from '../../support/room';

const SAMPLE = readFileSync('tests/stores/saves/lab-1.json', 'utf8');
const parameters = { ...DEFAULT_PARAMETERS, tightness: 0.07, aggression: 0.93, betSizingMultiplier: 2.3 };
const NAMES = [
  `"); throw 1; ('\`\${x}\\`,
  '</script><!--',
  'a\u2028b\u00a0c\u202ed\ud800 🦈',
  'shark',
  'tag',
  'human',
  '__proto__',
];

/** Lets a storage that answers at once finish its work. */
const settle = () => new Promise((resolve) => setTimeout(resolve));

describe("the lab's settings", () => {
  async function visit(options, errors = []) {
    const store = createLabStore(options, (error) => errors.push(error));
    await settle();
    await store.getState().load();
    return store.getState;
  }

  test('are written as the sample of format 1, and read from it', async () => {
    const storage = memoryStorage();
    (await visit({ storage }))().choose(JSON.parse(SAMPLE).labs[0].choices);
    await settle();
    expect(JSON.parse(await storage.getItem('feltkit-lab'))).toEqual(JSON.parse(SAMPLE));
    expect((await visit({ storage: memoryStorage([['feltkit-lab', SAMPLE]]) }))().settings).toEqual({
      name: 'Granite',
      parameters: { ...DEFAULT_PARAMETERS, tightness: 0.8 },
      seats: ['custom', '', 'tag', 'loose-fish', 'maniac', ''],
      variant: 'omaha',
      hands: 20_000,
    });
  });

  test("give way to a host's new match but keep the bot, and give way to a host's new bot", async () => {
    const storage = memoryStorage([['feltkit-lab', SAMPLE]]);
    expect((await visit({ storage, bots: ['custom', 'nit'], hands: 300 }))().settings).toMatchObject({
      name: 'Granite',
      parameters: { tightness: 0.8 },
      seats: ['custom', 'nit', '', '', '', ''],
      variant: 'holdem',
      hands: 300,
    });
    const { settings } = (await visit({ storage, parameters: { tightness: 0.1 } }))();
    expect(settings.parameters.tightness).toBe(0.1);
  });

  test('of two labs under one key stay apart, and those of two tabs add up', async () => {
    const storage = memoryStorage();
    const [tab, otherTab, otherLab] = [
      await visit({ storage }),
      await visit({ storage }),
      await visit({ storage, hands: 1000 }),
    ];
    for (const [lab, choices] of [
      [tab, { parameters: { tightness: 0.9 } }],
      [otherLab, { variant: 'razz' }],
      [otherTab, { parameters: { aggression: 0.1 } }],
    ]) {
      lab().choose(choices);
      await settle();
    }
    expect((await visit({ storage }))().settings).toMatchObject({
      parameters: { tightness: 0.9, aggression: 0.1 },
      variant: 'holdem',
    });
    expect((await visit({ storage, hands: 1000 }))().settings).toEqual(otherLab().settings);
  });

  test('keep a choice that is made while the save is read', async () => {
    const { getState } = createLabStore({ storage: memoryStorage([['feltkit-lab', SAMPLE]]) }, console.error);
    const loading = getState().load();
    getState().choose({ hands: 1000 });
    await loading;
    expect(getState().settings).toMatchObject({ name: 'Granite', hands: 1000 });
  });

  test.each([
    ['newer', SAMPLE.replace('"format": 1', '"format": 2'), /has format 2/],
    ['out of range', SAMPLE.replace('0.8', '8'), /tightness/],
    ['of an unknown game', SAMPLE.replace('omaha', 'snap'), /variant/],
  ])('are saved beside data that is %s', async (_, text, message) => {
    const storage = memoryStorage([['feltkit-lab', text]]);
    const errors = [];
    (await visit({ storage }, errors))().choose({ name: 'New' });
    expect((await visit({ storage }))().settings.name).toBe('New');
    expect(await storage.getItem('feltkit-lab')).toBe(text);
    expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
  });

  test('work with a blocked storage, and touch none with persist off', async () => {
    const refuse = () => Promise.reject(new Error('blocked'));
    const storage = { getItem: refuse, setItem: refuse };
    for (const [persist, codes] of [
      ['feltkit-lab', ['storage-failed']],
      [false, []],
    ]) {
      const errors = [];
      const lab = await visit({ storage, persist }, errors);
      lab().choose({ name: 'Rock' });
      await settle();
      expect(lab()).toMatchObject({ isLoaded: true, settings: { name: 'Rock' } });
      expect(errors.map(({ code }) => code)).toEqual(codes);
    }
  });

  test('are filed under what the host passed, in any order of keys and with any name', async () => {
    const storage = memoryStorage();
    const lab = await visit({ storage, botName: 'Mi bot', parameters: { tightness: 0.1, aggression: 0.2 } });
    lab().choose({ parameters: { bluffFrequency: 0.9 } });
    await settle();
    expect(JSON.parse(await storage.getItem('feltkit-lab')).labs).toMatchObject([
      { firstBot: '{"aggression":0.2,"tightness":0.1}', firstMatch: '{}' },
    ]);
    const later = await visit({
      storage,
      botName: 'My bot',
      parameters: { aggression: 0.2, tightness: 0.1 },
    });
    expect(later().settings).toMatchObject({ name: 'My bot', parameters: { bluffFrequency: 0.9 } });
  });

  test('can be reset for good, also from two tabs, and the reset undone on a later visit', async () => {
    const storage = memoryStorage([['feltkit-lab', SAMPLE]]);
    const tabs = [await visit({ storage }), await visit({ storage })];
    const { settings } = tabs[0]();
    for (const tab of tabs) {
      tab().reset();
      await settle();
    }
    const later = await visit({ storage });
    expect(later().isChanged).toBe(false);
    later().choose(later().beforeReset);
    expect((await visit({ storage }))()).toMatchObject({ settings, beforeReset: null });
  });
});

describe("the lab's bot", () => {
  function run(source) {
    const { code } = transformSync(source, { loader: 'tsx', format: 'cjs', jsx: 'automatic' });
    const modules = {
      feltkit: { PokerTable: createTableStore },
      'feltkit/engine': engine,
      'react/jsx-runtime': { jsx: (type, props) => type(props) },
    };
    const module = { exports: {} };
    new Function('module', 'require', code)(module, (name) => modules[name]);
    return module.exports;
  }
  const results = (strategy) => engine.simulate({ strategies: [strategy, 'tag'], hands: 30 });
  const open = (config) =>
    createRoomStore({ tables: [{ id: 'a' }], clock: createManualClock(), onError: () => {}, ...config });

  test.each(NAMES)('called %j is seated by its code, and imported from its file', (name) => {
    const made = makeBot(name, parameters);
    const source = botCode(made, 'omaha');
    expect(source).not.toMatch(/<\/script|<!--|[\u2028\u202e]/);
    const { bot, Game } = run(source);
    const { view, setup } = Game().getState();
    expect(view.seats[1].name).toBe(name);
    expect(setup.variant).toBe('omaha');
    expect(results(bot)).toEqual(results(made.strategy));

    const file = profileFile(made);
    expect(file.name).toMatch(/^[\w-]+\.json$/);
    const profiles = open({ persist: false }).getState().importProfiles(file.text);
    expect(profiles).toEqual([{ name, displayName: name, description: '', ...parameters }]);
  });

  test('has the code that the manual shows, where it is type-checked', () => {
    const bot = makeBot('Granite', { ...DEFAULT_PARAMETERS, tightness: 0.8 });
    const bare = (code) => code.replace(/[\s,()]/g, '').replaceAll('"', "'");
    expect(bare(readFileSync('docs/lab.md', 'utf8'))).toContain(bare(botCode(bot, 'holdem')));
  });

  test('replaces a profile only when told to, and leaves a running room running', async () => {
    const room = open({ persist: false, profiles: [{ name: 'Rock', description: 'Ours' }] });
    room.getState().start();
    const bot = makeBot('rock', parameters);
    const before = room.getState().profiles;
    expect(await saveToRoom(room, bot, 'ask')).toEqual({ taken: 'Rock' });
    expect(room.getState().profiles).toEqual(before);
    expect(await saveToRoom(room, bot, 'keep-both')).toEqual({ saved: 'rock 2' });
    expect(await saveToRoom(room, bot, 'replace')).toEqual({ saved: 'Rock' });
    expect(await saveToRoom(room, bot, 'ask')).toEqual({ saved: 'Rock' });
    expect(room.getState()).toMatchObject({
      status: 'playing',
      profiles: [
        { name: 'Rock', description: 'Ours', ...parameters },
        { name: 'rock 2', ...parameters },
      ],
    });
  });

  test('is kept by a room that nothing shows, which is first read for its names', async () => {
    const storage = lockingStorage();
    await saveToRoom(open({ storage }), makeBot('Rock', parameters), 'ask');
    await settle();
    const later = saveToRoom(open({ storage }), makeBot('Rock', DEFAULT_PARAMETERS), 'ask');
    expect(await later).toEqual({ taken: 'Rock' });
  });

  test('is refused by a room that another tab has, until that tab lets go', async () => {
    const storage = lockingStorage();
    const release = open({ storage }).retain();
    await settle();
    const [room, bot] = [open({ storage }), makeBot('Rock', parameters)];
    await expect(saveToRoom(room, bot, 'ask')).rejects.toThrow('The room is open in another tab.');
    release();
    await settle();
    expect(await saveToRoom(room, bot, 'ask')).toEqual({ saved: 'Rock' });
  });
});

test('a gap is significant only beyond both margins', () => {
  const other = { bb100: 0, ci95: 4 };
  const orders = [11, 10, -10, -11].map((bb100) => compareRates({ bb100, ci95: 6 }, other));
  expect(orders).toEqual([1, 0, 0, -1]);
  expect(compareRates({ bb100: 900, ci95: Infinity }, other)).toBe(0);
});

test('a new name outdates no results, and nor do the sliders of a bot that is not seated', () => {
  const was = { bots: ['tag', 'nit'], name: 'A', parameters, variant: 'holdem', hands: 10, seed: 0 };
  const now = { ...was, name: 'B', parameters: DEFAULT_PARAMETERS };
  expect(changedSettings(was, now)).toEqual([]);
  expect(changedParameters(was, now)).toEqual([]);
  expect(changedSettings(was, { ...now, bots: ['nit', 'tag'], seed: 1 })).toEqual(['bots', 'seed']);
});
