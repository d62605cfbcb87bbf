import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isStud } from '../../support/random-play';
import { setUp } from '../../support/table';

/** Ann and Bob are seated and Cat is not. `bot` is a bot's id, and `null` is a spectator. */
const SENDERS = ['ann', 'bob', 'cat', 'bot', null];
const SEATS = [
  { id: 'ann', human: true },
  { id: 'bot', strategy: 'calling-station' },
  { id: 'bob', human: true },
  null,
  { id: 'other-bot', strategy: 'tilt' },
];

const small = fc.integer({ min: -1, max: 6 });
const chips = fc.integer({ min: 0, max: 2500 });
const action = fc.constantFrom('fold', 'check', 'call', 'call', 'raise', 'bring-in');
const optional = (fields, ...required) => fc.record(fields, { requiredKeys: ['type', ...required] });
const typed = (type) => fc.constant(type);

/** An `act` names the turn in play, or one next to it: `turnId` is added to the true one as it is sent. */
const wellFormed = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      type: typed('act'),
      move: fc.record({ action, amount: fc.constantFrom(20, 40, 100, 1000) }),
      turnId: fc.constantFrom(0, 0, 0, 0, -1, 1),
    }),
  },
  optional({ type: typed('sit'), seat: small, buyIn: chips }),
  optional({ type: typed('sit-out'), out: fc.boolean() }),
  optional({ type: typed('show') }),
  optional({ type: typed('rebuy'), amount: chips }),
  optional({ type: typed('leave') }),
  optional({ type: typed('prefer'), autoMuck: fc.boolean(), fourColor: fc.boolean() }),
);
const someoneElse = fc.dictionary(
  fc.constantFrom('playerId', 'player', 'id', 'seat', 'viewer', 'reveal', '__proto__'),
  fc.constantFrom('ann', 'bob', 'bot', 0, 1, 2, true),
  { minKeys: 1, maxKeys: 2 },
);
const operators = optional({
  type: fc.constantFrom(
    'configure',
    'pause',
    'stop',
    'snapshot',
    'viewFor',
    'set-strategy',
    'timeout',
    'deal',
  ),
  reveal: fc.constant(true),
});
const command = fc.oneof(
  { weight: 8, arbitrary: wellFormed },
  fc.tuple(wellFormed, someoneElse).map(([own, extra]) => ({ ...own, ...extra })),
  operators,
  fc.jsonValue({ maxDepth: 2 }),
);
const script = fc.array(
  fc.record({
    sender: fc.constantFrom(...SENDERS, 'ann', 'bob'),
    command,
    wait: fc.constantFrom(0, 0, 400, 2500),
  }),
  { minLength: 80, maxLength: 80 },
);

/** A table that shows its operator everything, with a client for each sender. */
function revealedTable(variant, seed) {
  const table = setUp({ variant, seed, seats: SEATS, reveal: true, delay: 'instant', timer: { human: 3 } });
  const clients = new Map(SENDERS.map((id) => [id, table.store.connect(id)]));
  const truth = () => table.snapshot().table;
  function send(sender, given) {
    const aimed = given?.type === 'act' ? { ...given, turnId: truth().turnId + given.turnId } : given;
    return clients.get(sender).send(aimed);
  }
  return { table, clients, truth, send };
}

// One game with a board and two cards each, one with four and a low hand, and one with up-cards.
describe.each(['holdem', 'omaha-hi-lo', 'stud'])('at a table of %s with reveal on', (variant) => {
  test('no command changes anything of another player, and a refused one changes nothing', async () => {
    const accepted = new Set();
    await fc.assert(
      fc.asyncProperty(fc.nat(), script, async (seed, steps) => {
        const { table, clients, truth, send } = revealedTable(variant, seed);
        for (const { sender, command, wait } of steps) {
          await table.clock.advance(wait);
          const isOthers = (id) => id !== sender || sender === 'bot';
          const others = () => {
            const { seats, requests, hand, dealtTo, settings } = truth();
            return {
              settings,
              status: table.view().status,
              seats: seats.filter((player) => player && isOthers(player.id)),
              requests: requests.filter((request) => isOthers(request.playerId ?? request.player.id)),
              deeds: hand.log.filter((event) => 'seat' in event && isOthers(dealtTo[event.seat])),
              choices: SENDERS.filter(isOthers).map((id) => clients.get(id).getState().preferences),
            };
          };
          const [wholeBefore, othersBefore] = [truth(), others()];

          const result = await send(sender, command);

          expect(others()).toEqual(othersBefore);
          if (result.ok) accepted.add(command.type);
          else expect(truth()).toEqual(wholeBefore);
        }
        expect(table.errors).toEqual([]);
      }),
      { seed: 15, numRuns: 5 },
    );
    // Otherwise a table that refused everything would pass.
    expect([...accepted].sort()).toEqual(['act', 'leave', 'prefer', 'rebuy', 'show', 'sit', 'sit-out']);
  });

  test('no state or result holds a card, a key or a reason that its client may not know', async () => {
    let hiddenCardsSought = 0;
    let recordsRead = 0;
    const cardsIn = (value) => JSON.stringify(value).match(/\b[2-9TJQKA][cdhs]\b/g) ?? [];

    /** By the true hand: the board, the up-cards, whatever was shown, and the player's own cards. */
    function cardsKnownTo(id, { hand, dealtTo }) {
      const held = (hand?.players ?? []).flatMap(({ cards, shown }, seat) => {
        if (shown || (id !== null && id !== 'bot' && dealtTo[seat] === id)) return cards;
        hiddenCardsSought += cards.length;
        return isStud(variant) ? cards.slice(2, 6) : [];
      });
      return [...held, ...(hand?.board ?? [])];
    }

    await fc.assert(
      fc.asyncProperty(fc.nat(), script, async (seed, steps) => {
        const { table, clients, truth, send } = revealedTable(variant, seed);
        const heard = [];
        let latest = truth();
        // The operator's store hears of each change before any client does.
        table.store.subscribe(() => (latest = truth()));
        for (const [id, client] of clients)
          client.subscribe((state) => heard.push({ id, state, table: latest }));
        for (const { sender, command, wait } of steps) {
          await table.clock.advance(wait);
          const result = await send(sender, command);
          if (cardsIn(command).length === 0) expect(cardsIn(result)).toEqual([]);
        }

        const recordsSeen = new Map();
        for (const { id, state, table: then } of heard) {
          const { history, ...now } = state;
          const isNewRecord = history.length > (recordsSeen.get(id) ?? 0);
          recordsSeen.set(id, history.length);
          if (isNewRecord) recordsRead++;
          const told = [now, isNewRecord && history.at(-1)];
          const known = cardsKnownTo(id, then);
          expect(cardsIn(told).filter((card) => !known.includes(card))).toEqual([]);
          expect(JSON.stringify(told)).not.toMatch(/"(key|secret|deck|memory)"/);
          const faceDown = state.view.seats.filter((seat) => seat && !seat.faceUp[0]);
          expect(
            faceDown.filter((seat) => seat.lastDecision?.reasoning || seat.lastDecision?.details),
          ).toEqual([]);
        }
        for (const client of clients.values())
          expect(JSON.parse(JSON.stringify(client.getState()))).toEqual(client.getState());
      }),
      { seed: 15, numRuns: 3 },
    );
    expect(hiddenCardsSought).toBeGreaterThan(1000);
    expect(recordsRead).toBeGreaterThan(10);
  });
});
