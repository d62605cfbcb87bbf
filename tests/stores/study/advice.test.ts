import { expect, test } from 'vitest';
import { advise, gradeMove } from '../../../src/coach';
import { poseView } from '../../../src/testing';

const RIVER = ['raise 25', 'call', 'check', 'check', 'check', 'check', 'bet 30'];
const pose = (theirs = 'QcQd', more = {}) =>
  poseView({
    stacks: [1000, 1000],
    button: 0,
    cards: { hole: ['AsKh', theirs], board: 'Kd7c2s4hJd' },
    moves: RIVER,
    ...more,
  });

async function refusalOf(promise) {
  const error = await promise.then(
    () => null,
    (thrown) => thrown,
  );
  return `${error?.code}: ${error?.message}`;
}

test('the advice is plain JSON, and the same whatever the view reveals', async () => {
  const advice = await advise(pose());
  expect(advice.basis).toBe('solved');
  expect(JSON.parse(JSON.stringify(advice))).toEqual(advice);
  expect(await advise(pose('7s7h', { reveal: true }))).toEqual(advice);
});

test('in stud it goes by the up-cards alone, even where the view reveals the rest', async () => {
  const stud = (theirs, reveal) =>
    poseView({ variant: 'stud', stacks: [1000, 1000], cards: { hole: ['KsKh2c', theirs] }, reveal });
  expect(await advise(stud('AsAhAd', true))).toEqual(await advise(stud('3d4sAd', false)));
});

test('changing one answer does not change the next', async () => {
  const first = await advise(pose());
  const count = first.options.length;
  first.options.length = 0;
  expect((await advise(pose())).options).toHaveLength(count);
});

test('a grade names the best move, and takes a move in words', async () => {
  const { options } = await advise(pose());
  expect(await gradeMove(pose(), options[0].move)).toMatchObject({
    loss: 0,
    grade: 'best',
    best: options[0].move,
  });
  expect(await gradeMove(pose(), 'fold')).toMatchObject({
    loss: options[0].ev,
    grade: 'blunder',
    best: options[0].move,
  });
});

test('a fold where a check is free loses all that the hand is worth', async () => {
  const view = pose('QcQd', { moves: [...RIVER.slice(0, -1), 'check'] });
  const { loss, grade, advice } = await gradeMove(view, 'fold');
  expect(loss).toBe(advice.options[0].ev);
  expect(grade).toBe('blunder');
});

test('with solve off, it estimates', async () => {
  expect((await advise(pose(), { solve: false })).basis).toBe('estimated');
  expect((await gradeMove(pose(), 'raise 61', { solve: false })).basis).toBe('estimated');
});

test.each([
  ['against an all-in', [1000, 1000], ['raise 25', 'raise 1000']],
  ['on the river', [1000, 1000], RIVER],
  ['with three in', [1000, 1000, 1000], ['raise 25', 'call', 'call', 'check', 'bet 50']],
])('%s, it takes the host’s word for an opponent’s range', async (_, stacks, moves) => {
  const view = poseView({ stacks, button: 0, cards: { hole: ['KsQh'], board: 'Kd7c2s4hJd' }, moves });
  const seat = stacks.length - 1;
  const against = (range) => advise(view, { ranges: Object.assign([], { [seat]: range }) });
  const [strong, weak] = [await against('AA, 77'), await against('QTs, Q9s, 65s, K3s')];
  const ranks = strong.ranges
    .find((range) => range.seat === seat)
    .combos.map(({ cards }) => cards[0][0] + cards[1][0]);
  expect(new Set(ranks)).toEqual(new Set(['AA', '77']));
  expect(strong.options[0].move.action).toBe('fold');
  expect(weak.options[0].move.action).not.toBe('fold');
});

test('a cancelled question is dropped, and the next is answered', async () => {
  const controller = new AbortController();
  const dropped = refusalOf(
    advise(pose('QcQd', { moves: RIVER.slice(0, 5) }), { signal: controller.signal }),
  );
  const next = advise(pose());
  controller.abort();
  expect(await dropped).toMatch(/^cancelled/);
  expect((await next).basis).toBe('solved');
  expect(await refusalOf(advise(pose(), { signal: controller.signal }))).toMatch(/^cancelled/);
});

test.each([
  ['no view', () => advise(undefined), /invalid-option: view must be a table's view/],
  [
    'another player’s turn',
    () => advise(pose('QcQd', { viewerSeat: 1 })),
    /not-allowed: .*Seat 0 is to act, and its viewerSeat is 1/,
  ],
  ['a misspelt option', () => advise(pose(), { solved: false }), /invalid-option: .*solved/],
  ['a check that is not free', () => gradeMove(pose(), 'check'), /illegal-move: .*Legal: fold; call 30/],
  ['too small a raise', () => gradeMove(pose(), 'raise 31'), /illegal-move: .*from 60 to 975/],
  ['a range that it cannot read', () => advise(pose(), { ranges: [null, 'AZ'] }), /invalid-range: .*AZ/],
  [
    'a range that the cards rule out',
    () => advise(pose(), { ranges: [null, 'AsKs'] }),
    /invalid-range: .*ranges\[1\] has no hand/,
  ],
  [
    'ranges that are not by seat',
    () => advise(pose(), { ranges: 'QQ+' }),
    /invalid-range: ranges must be an array/,
  ],
  ['no move', () => gradeMove(pose(), null), /illegal-move: move must be/],
  [
    'a game that it does not grade',
    () => gradeMove(poseView({ variant: 'omaha', stacks: [500, 500], button: 0 }), 'call'),
    /unsupported-game: .*omaha/,
  ],
  [
    'a log that makes no sense',
    () => advise({ ...pose(), log: [] }),
    /step-failed: The coach could not read this turn/,
  ],
])('it refuses %s', async (_, ask, refusal) => expect(await refusalOf(ask())).toMatch(refusal));
