import { describe, expect, test } from 'vitest';
import { formatHandHistory, parseRange, replayHand, scriptedStrategy, shark } from '../../../src/engine';
import { learnNotedHands, noteHand } from '../../../src/server/bots/shark-learning';
import { poseView } from '../../../src/testing';
import { caller, folder, setUp, shover } from '../../support/table';

const CARDS = { hole: ['AhKh', 'QsQd'], board: 'Kd7s2c9h3d' };
/** The human has the button, and faces a bet on the flop. */
const FLOP = { button: 0, cards: CARDS, moves: ['raise 30', 'call', 'bet 40'] };
const ALL_IN = { button: 0, cards: CARDS, moves: ['raise 1000', 'call'] };

const once =
  (plan) =>
  ({ handNumber }) =>
    handNumber === 1 ? plan : 'stop';
const lesson = (plan, config = {}) => setUp({ seats: ['human', caller], beforeHand: once(plan), ...config });
const actionsIn = ({ log }) => log.filter(({ type }) => type === 'action');
const statsOf = (table, seat) => table.view().seats[seat].stats;

async function playedOut(table) {
  await table.playHands(1);
  await table.until(() => table.view().status === 'ended');
  expect(table.errors).toEqual([]);
  return table;
}

describe('moves', () => {
  test('the table opens at the spot at once, as if it had been played', () => {
    const view = lesson(FLOP).view();
    const posed = poseView({ ...FLOP, seats: ['human', caller] });
    expect(view).toMatchObject({ board: ['Kd', '7s', '2c'], pot: 60, toAct: 0, legal: { call: 40 } });
    expect(view.seats[1]).toMatchObject({ stack: 930, bet: 40, lastAction: { action: 'bet' } });
    expect(view.log).toEqual(
      posed.log.map((event) => (event.type === 'action' ? { ...event, scripted: true } : event)),
    );
  });

  test('an empty list opens at the first decision', () => {
    expect(lesson({ button: 0, moves: [] }).view()).toMatchObject({ street: 'preflop', legal: { call: 5 } });
  });

  test('a move that ends a street opens on the next, and a bot there takes its turn', async () => {
    const table = lesson({ ...FLOP, moves: ['raise 30', 'call'] });
    expect(table.view()).toMatchObject({ street: 'flop', toAct: 1 });
    await table.untilTurn();
    expect(table.actions).toMatchObject([{ seat: 1, action: 'check' }]);
  });

  test('onEvent and the record have them marked, and onAction has only the real ones', async () => {
    const table = await playedOut(lesson(FLOP));
    const marks = [true, true, true, ...Array(5).fill(undefined)];
    const [record] = table.records;
    expect(table.eventsOf('action').map(({ scripted }) => scripted)).toEqual(marks);
    expect(record.actions.slice(0, 8).map(({ scripted }) => scripted)).toEqual(marks);
    expect(table.actions.map(({ action }) => action)).toEqual(['call', 'check', 'check', 'check', 'check']);
    expect(record.players.map(({ net }) => net)).toEqual([70, -70]);
    expect(actionsIn(replayHand(record).at(-1)).map(({ scripted }) => scripted)).toEqual(marks);
    expect(formatHandHistory([record], 'pokerstars')).toContain('bets 40');
  });

  test('an all-in is run out a beat at a time', async () => {
    const table = lesson(ALL_IN);
    expect(table.view()).toMatchObject({ board: [], handOver: false, toAct: null });
    await playedOut(table);
    expect(table.records[0].players.map(({ stack }) => stack)).toEqual([2000, 0]);
  });

  test('a script may end the hand, again and again, without the clock standing still', async () => {
    const beforeHand = () => ({ button: 0, moves: ['fold'] });
    const table = setUp({ seats: ['human', caller], beforeHand, delay: 'instant' });
    await table.playHands(3);
    expect(table.view().seats.map(({ stack }) => stack)).toEqual([985, 1015]);
    expect(table.clock.now()).toBeGreaterThan(0);
  });

  test('stud starts with the bring-in', () => {
    const cards = { hole: ['AsAd Ks', '7c8c 2d'] };
    const view = lesson({ cards, moves: ['bring-in'] }, { variant: 'stud' }).view();
    expect(view).toMatchObject({ toAct: 0, seats: [{}, { lastAction: { action: 'bring-in' } }] });
  });

  test("a scripted strategy's own moves come after the plan's", async () => {
    const seats = ['human', scriptedStrategy(['bet 25', 'bet 70'], caller)];
    const table = await playedOut(lesson({ ...FLOP, moves: ['raise 30', 'call'] }, { seats }));
    expect(table.actions.filter(({ seat }) => seat === 1).map(({ amount }) => amount)).toEqual([25, 70, 0]);
  });

  test.each([
    [['raise 30', 'raise 35'], 'illegal-move', 'moves[1]: Seat 1 cannot raise to 35. Legal: fold; call 20;'],
    [['check'], 'illegal-move', 'moves[0]: Seat 0 cannot play "check"'],
    [['call', 'shove'], 'illegal-move', 'moves[1] must be a move'],
    [['call', null], 'illegal-move', 'moves[1] must be a move'],
    [['fold', 'check'], 'hand-over', 'moves[1]: The hand is over'],
    ['call', 'invalid-option', 'moves must be'],
  ])('%j is refused, and the hand is dealt without the plan', (moves, code, message) => {
    const table = lesson({ button: 0, stacks: [500, 500], moves });
    expect(table.errors).toMatchObject([{ code, message: expect.stringContaining(message) }]);
    expect(actionsIn(table.view())).toEqual([]);
    expect(table.view().seats.map(({ stack, bet }) => stack + bet)).toEqual([1000, 1000]);
  });

  test('a save in mid-spot keeps the spot, and its marks', async () => {
    const table = lesson(FLOP);
    const restore = JSON.parse(JSON.stringify(table.snapshot()));
    const reloaded = lesson(FLOP, { restore });
    expect(reloaded.view()).toEqual(table.view());
    await Promise.all([table, reloaded].map(playedOut));
    expect(reloaded.view()).toEqual(table.view());
  });

  test("a client sees the spot, and not the other seat's cards", () => {
    const table = lesson(FLOP);
    const { view } = table.store.connect(table.view().seats[0].id).getState();
    expect(view.legal.call).toBe(40);
    expect(JSON.stringify(view)).not.toMatch(/Q[sd]|9h/);
  });
});

describe('statistics', () => {
  test("only a player's own decisions count in a hand that the script began for them", async () => {
    const table = await playedOut(lesson(FLOP));
    const none = { vpip: [0, 0], pfr: [0, 0], wentToShowdown: [0, 0], wonAtShowdown: [0, 0] };
    expect(statsOf(table, 0)).toMatchObject({ hands: 0, wins: 0, decisions: 3 });
    expect(statsOf(table, 0).tallies).toMatchObject({ ...none, aggressionFactor: [0, 1] });
    expect(statsOf(table, 1)).toMatchObject({ hands: 0, losses: 0, decisions: 2 });
    expect(statsOf(table, 1).tallies).toMatchObject({ ...none, threeBet: [0, 0], aggressionFactor: [0, 0] });
    expect(table.view().session).toMatchObject({ hands: 1, net: 70 });
    // The counts still add up, or the save would be refused.
    const restored = lesson(FLOP, { restore: table.snapshot() });
    for (const seat of [0, 1]) expect(statsOf(restored, seat)).toEqual(statsOf(table, seat));
  });

  test('a player whose first decision is their own has played the hand', async () => {
    const table = await playedOut(lesson({ ...FLOP, button: 1, moves: ['raise 30'] }));
    expect(statsOf(table, 0)).toMatchObject({
      hands: 1,
      wins: 1,
      tallies: { vpip: [1, 1], threeBet: [0, 1] },
    });
    expect(statsOf(table, 1)).toMatchObject({ hands: 0, tallies: { pfr: [0, 0], cBet: [0, 1] } });
  });

  const HOPELESS_CALL = {
    button: 0,
    cards: { hole: ['3h2h', 'AsAd'], board: 'KdQs9c8d6s' },
    moves: ['call', ...Array(5).fill('check'), 'bet 990', 'call'],
  };
  test.each([{ button: 0, moves: ['fold'] }, ALL_IN, HOPELESS_CALL])(
    'a hand of $moves changes none',
    async (plan) => {
      const table = lesson(plan, { autoMuck: false });
      const seen = () => table.view().seats.map(({ stats, classification }) => [stats, classification]);
      const before = seen();
      await playedOut(table);
      expect(seen()).toEqual(before);
    },
  );

  test('a bot tilts from an all-in of its own, and not from a scripted one', async () => {
    const tilting = { seats: ['human', 'tilt'] };
    const cards = { hole: ['AhAd', 'KsKd'], board: '8d7s2c9h3d' };
    const own = await playedOut(lesson({ button: 0, cards, moves: ['raise 1000'] }, tilting));
    const scripted = await playedOut(lesson({ ...ALL_IN, cards }, tilting));
    expect(own.view().seats[1].tilt).toBeGreaterThan(0);
    expect(scripted.view().seats[1].tilt).toBe(0);
    expect(scripted.view().seats.map(({ mood }) => mood)).toEqual(['neutral', 'neutral']);
  });

  test('the shark learns nothing from a spot, in a page or on a server', async () => {
    let summary;
    const watcher = { ...caller, onHandEnd: (_, given) => void (summary = given) };
    await playedOut(lesson({ button: 0, moves: ['raise 30', 'fold'] }, { seats: ['human', watcher] }));
    const log = summary.view.log.map((event) => ({ ...event, scripted: undefined }));
    const memory = { seats: [] };
    expect(shark.onHandEnd(memory, { ...summary, view: { ...summary.view, log } })).not.toEqual(memory);
    expect(shark.onHandEnd(memory, summary)).toEqual(memory);
    expect(learnNotedHands(noteHand(memory, summary))).toEqual(memory);
  });
});

describe('ranges', () => {
  async function dealt(hole, hands, config = {}) {
    const beforeHand = () => ({ button: 0, cards: { hole, board: 'Qd7s2c' }, moves: ['fold'] });
    const table = setUp({ seats: [folder, folder], beforeHand, reveal: true, ...config });
    await table.playHands(hands);
    return { ...table, hands: table.records.map(({ players }) => players[1].cards.join('')) };
  }

  test('a seat gets each hand of its range that is left, in whichever form it is written', async () => {
    const { hands, errors } = await dealt(['AhKh', 'QQ, AKs'], 40);
    expect(errors).toEqual([]);
    expect(new Set(hands)).toEqual(new Set(['QsQh', 'QsQc', 'QhQc', 'AsKs', 'AdKd', 'AcKc']));
    const [text, ...others] = await Promise.all(
      [{ range: 'QQ, AKs' }, parseRange('QQ, AKs'), { range: parseRange('QQ, AKs') }].map((range) =>
        dealt(['AhKh', range], 5),
      ),
    );
    for (const other of [text, ...others]) expect(other.hands).toEqual(hands.slice(0, 5));
    expect((await dealt(['AhKh', 'QQ, AKs'], 5, { seed: 2 })).hands).not.toEqual(text.hands);
  });

  test('the spot opens with no time passing', async () => {
    const table = lesson({ ...FLOP, cards: { hole: ['AhKh', 'QQ+'] } });
    await table.untilTurn();
    expect(table.clock.now()).toBe(0);
    expect(table.view().legal.call).toBe(40);
  });

  test('text that is cards is dealt at once, in Omaha too', () => {
    const view = lesson({ cards: { hole: ['AhKh, QsQd'] }, moves: [] }, { variant: 'omaha' }).view();
    expect(view.seats[0].cards).toEqual(['Ah', 'Kh', 'Qs', 'Qd']);
  });

  test('a range that cannot be dealt is reported, and the hand is dealt without the plan', async () => {
    const table = lesson({ cards: { hole: ['AhAs', 'AA'], board: 'Ad' } });
    await table.untilTurn();
    expect(table.errors).toMatchObject([
      { code: 'invalid-range', message: expect.stringContaining('cards.hole[1]') },
    ]);
  });

  test('a table that is stopped while the code loads deals nothing', async () => {
    const table = lesson({ cards: { hole: ['QQ+'] } });
    table.stop();
    await table.clock.advance(5000);
    expect(table.view()).toMatchObject({ status: 'ended', handNumber: 0 });
  });
});

describe('the text of a move', () => {
  test.each([
    ['raise 60 bb', 'bb'],
    ['call 999', '999'],
    ['fold 3', '3'],
    ['raise 0x3c', '0x3c'],
    ['raise 6e1', '6e1'],
  ])('a plan refuses %s, which poseView and scriptedStrategy read', (text, word) => {
    const table = lesson({ button: 0, moves: [text] });
    const message = expect.stringContaining(`moves[0] is "${text}", but "${word}" does not belong.`);
    expect(table.errors).toMatchObject([{ code: 'illegal-move', message }]);

    const [action] = text.split(' ');
    const move = action === 'raise' ? { action, amount: 60 } : { action };
    expect(actionsIn(poseView({ moves: [text] }))).toMatchObject([move]);
    expect(scriptedStrategy([text]).decide({})).toMatchObject(move);
  });

  test('all-in is the largest raise, or a call where there is none', async () => {
    const spot = { button: 0, stacks: [800, 300], moves: ['all-in', 'all-in'] };
    const played = [
      { action: 'raise', amount: 800 },
      { action: 'call', allIn: true },
    ];
    expect(actionsIn(lesson(spot).view())).toMatchObject(played);
    expect(actionsIn(poseView(spot))).toMatchObject(played);
    const seats = [scriptedStrategy(['all-in']), scriptedStrategy(['all-in'])];
    const bots = await playedOut(lesson({ ...spot, moves: [] }, { seats }));
    expect(actionsIn(bots.view())).toMatchObject(played);
    expect(() => poseView({ ...spot, moves: ['fold', 'all-in'] })).toThrow('moves[1]: The hand is over');
  });

  test('a scripted hand is in the session, and not in the statistics', async () => {
    const table = await playedOut(lesson(ALL_IN));
    expect(table.view().session).toMatchObject({ hands: 1, net: 1000 });
    expect(statsOf(table, 0).hands).toBe(0);
  });
});

describe('the last hand', () => {
  const RESULT = {
    handOver: true,
    handNumber: 1,
    board: ['Kd', '7s', '2c', '9h', '3d'],
    seats: [
      { stack: 2000, won: 2000 },
      { stack: 1000, cards: ['Qs', 'Qd'] },
    ],
  };

  /** A table that has played one hand, and whose `beforeHand` answers when `answer` is called. */
  async function waiting(plan = ALL_IN, config = {}) {
    const asked = [];
    const beforeHand = ({ handNumber, view }) =>
      handNumber === 1 ? plan : new Promise((answer) => asked.push({ view, answer }));
    const table = setUp({ seats: ['human', caller, null], beforeHand, ...config });
    await table.until(() => asked.length > 0);
    await table.clock.advance(60_000);
    return { ...table, asked };
  }

  test("stays after 'stop', with the bot's rebuy made", async () => {
    const table = await playedOut(lesson(ALL_IN));
    expect(table.view()).toMatchObject({ status: 'ended', ...RESULT });
    expect(actionsIn(table.view())).toHaveLength(2);
    expect(table.eventsOf('rebuy')).toMatchObject([{ seat: 1, amount: 1000 }]);
    expect(table.snapshot().table).toMatchObject({ stage: 'between', hand: null });
    expect(table.clock.pending()).toBe(0);
  });

  test.each(['stop', 'promise'])('is cleared away inside a beforeHand that gives a %s', async (kind) => {
    const seen = [];
    const table = lesson(ALL_IN);
    table.configure({
      smallBlind: 20,
      bigBlind: 40,
      stack: 1000,
      beforeHand({ view }) {
        const rebuys = table.eventsOf('rebuy').length;
        seen.push({ view, own: table.view(), stage: table.snapshot().table.stage, rebuys });
        table.configure({ smallBlind: 30, bigBlind: 60 });
        return kind === 'stop' ? 'stop' : Promise.resolve('stop');
      },
    });
    await playedOut(table);
    const cleared = {
      street: null,
      board: [],
      log: [],
      bigBlind: 40,
      seats: [{ stack: 2000 }, { stack: 1000 }],
    };
    expect(seen).toMatchObject([{ view: cleared, stage: 'between', rebuys: 1 }]);
    expect(seen[0].own).toBe(seen[0].view);
    expect(table.view()).toMatchObject({ ...RESULT, bigBlind: 60 });
  });

  test('keeps its hidden cards from everyone else, and from whoever takes the seat', async () => {
    const table = await playedOut(lesson({ button: 0, cards: CARDS, moves: ['fold'] }));
    expect(table.view().seats.map(({ cards }) => cards)).toEqual([
      ['Ah', 'Kh'],
      [null, null],
    ]);
    expect(JSON.stringify(table.view())).not.toMatch(/"Q[sd]"/);
    table.leave();
    table.join({ id: 'new', human: true }, 0);
    for (const viewer of [null, 'new']) {
      expect(table.viewFor(viewer).handOver).toBe(true);
      expect(JSON.stringify(table.viewFor(viewer))).not.toMatch(/"(Ah|Kh|Qs|Qd)"/);
    }
  });

  test("start asks again after 'stop'", async () => {
    const table = await playedOut(lesson(ALL_IN));
    const streets = [];
    table.configure({ beforeHand: ({ view }) => streets.push(view.street) && FLOP });
    table.start();
    expect(streets).toEqual([null]);
    expect(table.view()).toMatchObject({ status: 'playing', handNumber: 2, legal: { call: 40 } });
  });

  test('is cleared away while a promise is pending, and beforeHand sees the table as the next hand will find it', async () => {
    const table = await waiting();
    expect(table.view()).toMatchObject({ status: 'playing', handOver: false, board: [], log: [] });
    expect(table.asked).toMatchObject([
      { view: { street: null, seats: [{ stack: 2000 }, { stack: 1000 }, null] } },
    ]);
    expect(table.eventsOf('rebuy')).toHaveLength(1);
    table.asked[0].answer(FLOP);
    await table.clock.advance(0);
    expect(table.view()).toMatchObject({ handNumber: 2, legal: { call: 40 } });
    expect(table.eventsOf('rebuy')).toHaveLength(1);
  });

  test.each([
    [false, 0],
    [300, 300],
  ])('a host that answers a bot’s rebuy with %s is asked that first', async (granted, stack) => {
    const table = await waiting(ALL_IN, { onRebuyRequest: () => granted });
    expect(table.asked[0].view.seats[1].stack).toBe(stack);
    table.asked[0].answer('stop');
    await table.clock.advance(0);
    expect(table.view().handOver).toBe(true);
  });

  test.each([{}, { onRebuyRequest: () => true }])(
    'a bot rebuys by the settings of the next hand',
    async (config) => {
      const table = lesson(ALL_IN, config);
      table.configure({ stack: 400, beforeHand: () => ({}) });
      await table.until(() => table.view().handNumber === 2);
      expect(table.eventsOf('rebuy')).toMatchObject([{ amount: 400 }]);
    },
  );

  test('a player may sit down or show after a stop, and a change of stakes is made at once', async () => {
    const table = await waiting({ button: 0, moves: ['fold'] });
    table.asked[0].answer('stop');
    await table.clock.advance(0);
    table.join(shover);
    table.showCards();
    table.configure({ bigBlind: 50 });
    expect(table.view()).toMatchObject({
      handOver: true,
      bigBlind: 50,
      seats: [{ faceUp: [true, true] }, {}, { bot: true }],
    });
    table.start();
    table.asked[1].answer(null);
    await table.clock.advance(0);
    expect(table.view()).toMatchObject({ handNumber: 2, bigBlind: 50 });
  });

  test.each([{ variant: 'omaha' }, { seats: ['human', caller, null] }])(
    'it is not drawn after a change to %o',
    async (change) => {
      const table = await playedOut(lesson(ALL_IN));
      table.configure(change);
      expect(table.view()).toMatchObject({ street: null, board: [], log: [] });
    },
  );

  test('it goes at a new start, even if nobody is left to deal to', async () => {
    const table = await playedOut(lesson(ALL_IN));
    table.leave();
    expect(table.view().handOver).toBe(true);
    table.start();
    expect(table.view()).toMatchObject({ status: 'waiting', street: null });
  });

  test('it is cleared, and nothing is asked, where too few players are left', async () => {
    const table = lesson(ALL_IN);
    table.leave();
    await table.until(() => table.view().status === 'waiting');
    expect(table.view().street).toBeNull();
  });
});
