/** Spoils saved games in one place at a time, and tells what comes of opening them. */
import { createRoomStore, createTableStore, createTournamentStore } from '../../src/stores';
import { createManualClock } from '../../src/testing';
import { GAMES, saveGame } from '../promises/saves';
import { memoryStorage } from './room';

const CREATE = { table: createTableStore, tournament: createTournamentStore, room: createRoomStore };

/** More moments to save at, besides those that each release is held to. */
const MORE_GAMES = {
  'a table whose bot has made up its mind': {
    kind: 'table',
    config: { variant: 'razz', seats: ['tag', 'maniac', 'calling-station', 'lag'] },
    when: ({ handNumber, toAct }) => handNumber === 2 && toAct !== null,
  },
  'a table that shows a result': {
    kind: 'table',
    config: { seats: ['tag', 'maniac', 'calling-station', null, 'lag'] },
    when: ({ handNumber, seats }) => handNumber === 2 && seats[0].stats.hands === 2,
  },
  'a tournament that has lost a player': {
    kind: 'tournament',
    config: { players: ['maniac', 'maniac', 'maniac', 'nit', 'nit'], anteFromHand: 1 },
    when: ({ seats, street }) => street === 'preflop' && seats.some(({ state }) => state === 'busted'),
  },
};

export async function savesToSpoil() {
  const games = Object.entries({ ...GAMES, ...MORE_GAMES });
  return Promise.all(games.map(async ([name, game]) => ({ name, game, text: (await saveGame(game)).text })));
}

function* pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    yield [[...path, key], value[key]];
    yield* pathsIn(value[key], [...path, key]);
  }
}

const DELETE = Symbol('deleted');

/** Values of the wrong type, and ones that could be right: near numbers, and what the same field holds elsewhere. */
function wrongValues(value, elsewhere) {
  const always = [DELETE, null, {}, -7, ...elsewhere];
  if (typeof value === 'number') return [...always, 0, 9, value + 1, value - 1, value * 2, 1e9];
  if (typeof value === 'string') return [...always, 'banana', 'As'];
  if (typeof value === 'boolean') return [...always, !value];
  if (Array.isArray(value)) return [...always, [], [...value, value[0]], [...value].reverse()];
  return value === null ? [...always, 0, 'banana'] : always;
}

/** Every way to spoil a save in one place: `{ path, value }`. */
export function waysToSpoil(text) {
  const paths = [...pathsIn(JSON.parse(text))];
  const fieldOf = (path) => path.findLast((key) => !/^\d+$/.test(key));
  const seen = new Map();
  for (const [path, value] of paths) {
    if (typeof value === 'object' && value !== null) continue;
    seen.set(fieldOf(path), (seen.get(fieldOf(path)) ?? new Set()).add(value));
  }
  return paths.flatMap(([path, old]) => {
    const elsewhere = typeof old === 'string' ? [...seen.get(fieldOf(path))].slice(0, 4) : [];
    return [...new Set(wrongValues(old, elsewhere))]
      .filter((value) => value !== old)
      .map((value) => ({ path, value }));
  });
}

export function spoil(text, { path, value = DELETE }) {
  const data = JSON.parse(text);
  const parent = path.slice(0, -1).reduce((part, key) => part[key], data);
  if (value !== DELETE) parent[path.at(-1)] = value;
  else if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
  else delete parent[path.at(-1)];
  return data;
}

export const describeWay = ({ path, value }) =>
  `${path.join('.')} = ${value === DELETE ? 'deleted' : JSON.stringify(value)}`;

const chipsIn = ({ seats, pot }) =>
  seats.reduce((sum, seat) => sum + (seat ? seat.stack + seat.bet : 0), pot);

const MOVED = { join: ({ stack }) => stack, leave: ({ stack }) => -stack, rebuy: ({ amount }) => amount };

/** In the table's milliseconds: far longer than any one hand takes. */
const LONGEST_HAND = 3_600_000;

/**
 * Opens saved data through `restore` or `persist`, and plays two hands. Gives `{ refused: true }`, or else the chips
 * that were on the table as it opened. It throws if play stalls, reports a failure, or makes or loses a chip.
 */
export async function openAndPlay({ kind, config }, data, through) {
  const clock = createManualClock();
  const errors = [];
  const events = [];
  const onEvent = (event) => events.push(event);
  const text = JSON.stringify(data);
  const storage = memoryStorage([['key', text]]);
  const options = {
    ...config,
    ...(kind === 'room' ? { tables: [{ ...config.tables[0], onEvent }, config.tables[1]] } : { onEvent }),
    ...(through === 'restore' ? { restore: data } : { persist: 'key', storage }),
    seed: 1,
    clock,
    onError: (error) => errors.push(error),
  };
  const isRefusal = ({ code }) => code === 'invalid-snapshot' || code === 'unknown-strategy';
  let store;
  try {
    store = CREATE[kind](options);
  } catch (error) {
    if (isRefusal(error)) return { refused: true };
    throw error;
  }
  const table = kind === 'room' ? store.table('a') : (store.table ?? store);
  const view = () => table.getState().view;
  const release = (kind === 'room' ? store : table).hold();
  store.getState().start();
  await clock.advance(0);
  if (errors.some(({ message }) => message.includes('It is kept as it is'))) {
    if (storage.data.get('key') !== text) throw new Error('A refused save was written over.');
    return { refused: true };
  }

  const opened = {
    chips: chipsIn(view()),
    isMidHand: view().street !== null && !view().handOver,
    stacks: view()
      .seats.map((seat) => seat?.stack)
      .join(),
  };
  events.length = 0;
  release();
  table.getState().resume();
  const handsEnded = () => events.filter(({ type }) => type === 'hand-end').length;
  const isDone = () => handsEnded() >= 2 || (handsEnded() === 1 && view().status !== 'playing');
  while (!isDone()) {
    await clock.advanceUntil(() => isDone() || view().legal, LONGEST_HAND);
    const { legal, turnId } = view();
    if (legal && !table.getState().act({ action: legal.bringIn ? 'bring-in' : 'call' }, turnId))
      throw new Error('A legal move was not taken.');
  }
  store.getState().stop();

  const expected = events.reduce((sum, event) => sum + (MOVED[event.type]?.(event) ?? 0), opened.chips);
  if (chipsIn(view()) !== expected) throw new Error(`${expected} chips became ${chipsIn(view())}.`);
  // A save does not validate a bot's memory, so a spoilt one may surface as a failed strategy.
  const failure = errors.find((error) => !isRefusal(error) && error.code !== 'strategy-failed');
  if (failure) throw failure;
  return opened;
}

/** Tries some ways to spoil a save, and counts how they ended. Each fault is a sentence. */
export async function tryWays({ game, text }, ways, through) {
  const whole = await openAndPlay(game, JSON.parse(text), through);
  const tally = { refused: 0, played: 0, faults: whole.refused ? ['The whole save was refused.'] : [] };
  for (const way of ways) {
    try {
      const opened = await openAndPlay(game, spoil(text, way), through);
      tally[opened.refused ? 'refused' : 'played']++;
      // Between hands, nothing else in a cash table's save says what a stack should be.
      if (whole.isMidHand && opened.isMidHand && opened.stacks !== whole.stacks)
        throw new Error(`It opened with stacks of ${opened.stacks}, and was saved with ${whole.stacks}.`);
    } catch (error) {
      tally.faults.push(`${describeWay(way)}: ${error.message}`);
    }
  }
  return tally;
}
