/** What a release is held to. `npm run pin` writes these down, and the tests work them out again and compare. */
import { startHand } from '../../src/engine';
import { createRoomStore, createTableStore, createTournamentStore } from '../../src/stores';
import { createManualClock, createRng } from '../../src/testing';
import { caller, shover } from '../support/table';

export const VARIANTS = [
  'holdem',
  'short-deck',
  'omaha',
  'omaha-5',
  'omaha-hi-lo',
  'stud',
  'stud-hi-lo',
  'razz',
];

/** A generator that owes nothing to the kit's own. */
function lehmer(state) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const SOURCES = {
  'seed 1': () => ({ seed: 1 }),
  'seed -2.5': () => ({ seed: -2.5 }),
  'seed "feltkit"': () => ({ seed: 'feltkit' }),
  'createRng(7)': () => ({ rng: createRng(7) }),
  'a host’s rng': () => ({ rng: lehmer(2026) }),
  'a constant rng': () => ({ rng: () => 0.5 }),
};

const writeDeal = (button, hands, board) =>
  `${button}: ${hands.map((cards) => cards.join('')).join(' ')} / ${board.join('')}`;

/** Options that collect each finished hand's cards in `deals`. Everyone calls, so that every card is dealt. */
const collect = (deals) => ({
  reveal: true,
  onHandComplete: ({ button, players, board }) =>
    deals.push(
      writeDeal(
        button,
        players.map(({ cards }) => cards),
        board,
      ),
    ),
});

async function play(create, config, isDone) {
  const clock = createManualClock();
  create({ ...config, clock })
    .getState()
    .start();
  await clock.advanceUntil(isDone);
}

export async function tableDeals(variant, source) {
  const deals = [];
  for (const count of [2, 8]) {
    const wanted = deals.length + 2;
    const config = { variant, seats: Array(count).fill(caller), ...source(), ...collect(deals) };
    await play(createTableStore, config, () => deals.length === wanted);
  }
  const { rng = createRng(source().seed) } = source();
  const { deck } = startHand({ variant, bigBlind: 10, stacks: [100, 100, 100] }, rng);
  return [...deals, writeDeal(2, deck.hole, deck.board)];
}

/** Everyone is all-in at once, so the number of hands in a game follows from the cards alone. */
export async function tournamentDeals(source) {
  const deals = [];
  const clock = createManualClock();
  const store = createTournamentStore({
    players: [shover, shover],
    maxGames: 3,
    clock,
    ...source(),
    ...collect(deals),
  });
  store.getState().start();
  await clock.advanceUntil(() => store.getState().finished);
  store.getState().restart();
  await clock.advanceUntil(() => store.getState().finished);
  return deals;
}

export async function roomDeals(source) {
  const deals = [[], [], []];
  const tables = ['holdem', 'omaha', 'stud'].map((variant, at) => ({
    id: variant,
    variant,
    seats: [caller, caller, caller],
    ...collect(deals[at]),
  }));
  await play(createRoomStore, { tables, persist: false, ...source() }, () =>
    deals.every(({ length }) => length >= 2),
  );
  return deals.flatMap((ofTable) => ofTable.slice(0, 2));
}

/** By name, a function that lists some deals. */
export const DEALS = Object.fromEntries(
  Object.entries(SOURCES).flatMap(([name, source]) => [
    ...VARIANTS.map((variant) => [`${variant}, ${name}`, () => tableDeals(variant, source)]),
    [`a tournament, ${name}`, () => tournamentDeals(source)],
    [`a room, ${name}`, () => roomDeals(source)],
  ]),
);
