/** Games to save at awkward moments. `npm run pin` saves them with a release, and the tests open them with today's code. */
import { createRoomStore, createTableStore, createTournamentStore } from '../../src/stores';
import { createManualClock } from '../../src/testing';
import { memoryStorage } from '../support/room';
import { caller, shover } from '../support/table';

const CREATE = { table: createTableStore, tournament: createTournamentStore, room: createRoomStore };

const onFlop = ({ handNumber, street }) => handNumber >= 3 && street === 'flop';
const timer = { human: 5, timeBank: 3 };

/** `when` picks the moment, and `then` is done just before the save. */
export const GAMES = {
  'a table on a human’s turn': {
    kind: 'table',
    config: { seats: [{ human: true, name: 'Ann', data: { level: 3 } }, 'tilt', 'bill'], timer },
    when: ({ legal, handNumber }) => handNumber >= 2 && legal,
  },
  'a table with changes that wait for the hand to end': {
    kind: 'table',
    config: {
      variant: 'omaha-hi-lo',
      ante: 1,
      straddles: [20],
      seats: [caller, caller, 'lag', 'maniac', null],
    },
    when: onFlop,
    then({ join, leave, rebuy, configure }) {
      join({ id: 'late', strategy: 'nit' });
      leave(2);
      rebuy(0, 50);
      configure({ bigBlind: 4, speed: 2 });
    },
  },
  'eight-handed stud after the deck has run short': {
    kind: 'table',
    config: { variant: 'stud', seats: Array(8).fill(caller) },
    when: ({ street }) => street === 'seventh',
  },
  'a table between two side pots': {
    kind: 'table',
    config: { seats: [100, 300, 500].map((stack) => ({ stack, strategy: shover })) },
    when: ({ log }) => log.at(-1)?.type === 'award',
  },
  'a series in its second game': {
    kind: 'tournament',
    config: { players: ['maniac', 'maniac', 'lag', caller], maxGames: 3, smallBlinds: [50, 100] },
    when: ({ tournament, street }) => tournament.game === 2 && street === 'flop',
  },
  'a room with sessions and an admin’s changes': {
    kind: 'room',
    config: {
      tables: [
        { id: 'a', seats: [caller, caller, 'tag', null] },
        { id: 'b', variant: 'razz', seats: ['lag', 'nit'] },
      ],
    },
    when: onFlop,
    then(room) {
      room.saveProfile({ name: 'rock', tightness: 1 });
      room.savePersona('Di');
      room.setScheduler({ stopLoss: 50 });
      room.removeBotFromTable(room.addBotToTable('a', { strategyProfileId: 'rock' }).botId);
      room.removeBot('bot-4');
    },
  },
};

/** Starts a game over a storage, and gives it once it has loaded. It is held until `release`. */
export async function openGame({ kind, config }, storage) {
  const clock = createManualClock();
  const errors = [];
  const onError = (error) => errors.push(error);
  const store = CREATE[kind]({ ...config, seed: 'saved', persist: 'key', storage, clock, onError });
  const table = kind === 'room' ? store.table('a') : (store.table ?? store);
  const release = (kind === 'room' ? store : table).hold();
  store.getState().start();
  while (table.getState().view.status === 'loading') await new Promise((resolve) => setTimeout(resolve, 1));
  return { store, table, clock, errors, release };
}

const pick = (from, names) =>
  Object.fromEntries(names.filter((name) => name in from).map((name) => [name, from[name]]));

/** What a visitor and a host can see of a game, less what follows from the rest. */
export function describeGame({ store, table }) {
  const { view, setup } = table.getState();
  const seats = view.seats.map(
    (seat) =>
      seat && {
        ...pick(seat, [
          'id',
          'name',
          'data',
          'state',
          'stack',
          'bet',
          'cards',
          'leaving',
          'rebuying',
          'tilt',
          'mood',
        ]),
        stats: pick(seat.stats, ['hands', 'wins', 'vpip', 'pfr']),
      },
  );
  return {
    view: {
      ...pick(view, ['handNumber', 'tournament', 'street', 'button', 'board', 'pots', 'toAct', 'log']),
      seats,
    },
    setup,
    ...pick(store.getState(), [
      'games',
      'standings',
      'blinds',
      'tables',
      'bots',
      'sessions',
      'totals',
      'profiles',
      'scheduler',
    ]),
  };
}

/** Plays to the end of the next hand's deal, and gives the cards that the table has set aside for each seat. */
export async function nextCards({ table, clock, release }) {
  const view = () => table.getState().view;
  table.getState().configure({ reveal: true });
  const { handNumber } = view();
  release();
  await clock.advanceUntil(
    () => view().handNumber !== handNumber && view().log.some(({ type }) => type === 'deal'),
  );
  return view().seats.map((seat) => seat?.cards.join('') ?? '');
}

export async function saveGame(game) {
  const storage = memoryStorage();
  const played = await openGame(game, storage);
  played.release();
  await played.clock.advanceUntil(() => game.when(played.table.getState().view));
  game.then?.(played.store.getState());
  played.store.getState().stop();
  await played.clock.advance(0);
  const text = storage.data.get('key');
  const opened = await openGame(game, memoryStorage([['key', text]]));
  return { text, shown: describeGame(opened), nextCards: await nextCards(opened) };
}
