import { expect, onTestFinished, test } from 'vitest';
import { createCoach, MOST_WAITING } from '../../../src/stores/study/coach';
import { screenClientOf } from '../../../src/stores/table/screen-client';
import { caller, setUp } from '../../support/table';

/** A coach whose questions wait until the test answers them. */
async function coached(config = {}, settings = {}) {
  const table = setUp({ seats: ['human', caller], beforeHand: () => ({ button: 0 }), ...config });
  const questions = [];
  const ask = (view, move, { signal, ranges }) =>
    new Promise((resolve, reject) => questions.push({ view, move, signal, ranges, resolve, reject }));
  const coach = createCoach(screenClientOf(table.store), {
    advise: (view, options) => ask(view, undefined, options),
    gradeMove: ask,
  });
  const [advised, reviews, errors] = [[], [], []];
  coach.configure({
    auto: false,
    hints: true,
    onAdvice: (_, view) => advised.push(view),
    onReview: (review) => reviews.push(review),
    onError: (error) => errors.push(error),
    ...settings,
  });
  onTestFinished(coach.watch());
  await table.until(() => coach.store.getState().turn);

  /** Answers every question that is still wanted. `grades` are given out in order, and then `best`. */
  async function answerAll(grades = []) {
    for (let question; (question = questions.shift()); await Promise.resolve()) {
      if (question.signal.aborted) continue;
      const [grade, loss] = (question.move && grades.shift()) || ['best', 0];
      question.resolve({ grade, loss, turnId: question.view.turnId });
    }
  }
  return { ...table, coach, questions, advised, reviews, errors, answerAll, state: coach.store.getState };
}

test('advice is worked out ahead, and is told of once, when it is wanted', async () => {
  const { coach, answerAll, advised, state, view, questions } = await coached();
  await answerAll();
  expect(state().turn).toMatchObject({ isWanted: false, advice: { turnId: view().turnId } });
  expect(advised).toEqual([]);
  coach.ask();
  coach.ask();
  expect(advised).toEqual([view()]);
  expect(questions).toEqual([]);
});

test('a pause keeps the turn, and its decision', async () => {
  const table = await coached({}, { auto: true });
  await table.answerAll();
  table.pause();
  table.resume();
  await table.playHands(1, () => ({ action: 'fold' }));
  await table.answerAll();
  expect(table.advised).toHaveLength(1);
  expect(table.reviews[0].decisions).toHaveLength(1);
});

test('reviews keep their own decisions, however many hands pass before they are ready', async () => {
  const table = await coached();
  await table.playHands(1);
  await table.playHands(1, () => ({ action: 'fold' }));
  await table.untilTurn();
  expect(table.reviews).toEqual([]);
  await table.answerAll([
    ['good', 9],
    ['inaccuracy', 1],
    ['mistake', 2],
    ['best', 0],
    ['good', 5],
  ]);
  const [first, second] = table.reviews;
  expect(table.reviews.map(({ handNumber }) => handNumber)).toEqual([1, 2]);
  expect(first.decisions.map(({ view }) => view.street)).toEqual(['preflop', 'flop', 'turn', 'river']);
  for (const { view, result } of [...first.decisions, ...second.decisions])
    expect(result.turnId).toBe(view.turnId);
  expect(first.costliest).toBe(first.decisions[2]);
  expect(second).toMatchObject({ decisions: [{ move: { action: 'fold' } }], costliest: null });
  expect(table.state().lastHand.review).toEqual(second);
});

test('advice that the player waits for goes before a grade, which is then asked for again', async () => {
  const table = await coached();
  await table.answerAll();
  table.act({ action: 'call' });
  await table.untilTurn();
  expect(table.questions.map(({ move }) => move)).toEqual([{ action: 'call' }]);
  table.coach.ask();
  expect(table.questions.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await table.playHands(1);
  await table.answerAll();
  expect(table.reviews[0].decisions).toHaveLength(4);
  expect(table.advised).toEqual([]);
});

test('a time-out is not reviewed, and the work for its turn is dropped', async () => {
  const table = await coached({ timer: { human: 5 } });
  await table.until(() => table.view().handOver);
  expect(table.questions[0].signal.aborted).toBe(true);
  await table.answerAll();
  expect(table.reviews).toEqual([]);
});

test('scripted moves are not reviewed', async () => {
  const moves = ['raise 30', 'call', 'check', 'check', 'check', 'check', 'check'];
  const table = await coached({ beforeHand: () => ({ button: 0, moves }) });
  await table.playHands(1);
  await table.answerAll();
  expect(table.reviews[0].decisions.map(({ view }) => view.street)).toEqual(['river']);
});

test.each([{ variant: 'omaha' }, { seats: ['human', 'human'] }])(
  '%j has advice but no review',
  async (config) => {
    const table = await coached(config, { auto: true });
    await table.answerAll();
    const { view } = table.state().turn;
    table.act({ action: 'fold' }, view.turnId);
    await table.until(() => table.view().handOver);
    await table.answerAll();
    expect(table.advised).toEqual([view]);
    expect(table.reviews).toEqual([]);
  },
);

test('a review that fails can be tried again', async () => {
  const table = await coached({}, { hints: false });
  expect(table.questions).toEqual([]);
  await table.playHands(1, () => ({ action: 'fold' }));
  table.questions.shift().reject(new Error('offline'));
  await Promise.resolve();
  expect(table.state().lastHand).toMatchObject({ handNumber: 1, hasFailed: true });
  table.coach.retryReview();
  await table.answerAll();
  expect(table.reviews).toHaveLength(1);
});

test('a grade that fails is reported, and its hand is reviewed with the others once a later hand ends', async () => {
  const table = await coached({}, { hints: false });
  await table.playHands(1);
  table.questions.shift().reject(new Error('offline'));
  await Promise.resolve();
  await table.answerAll([['mistake', 2]]);
  expect(table.errors).toMatchObject([{ code: 'step-failed', message: 'The coach failed: offline' }]);
  expect(table.reviews).toEqual([]);
  await table.playHands(1, () => ({ action: 'fold' }));
  await table.answerAll();
  expect(table.reviews).toMatchObject([
    { handNumber: 1, decisions: { length: 3 }, costliest: { view: { street: 'flop' } }, ungraded: 1 },
    { handNumber: 2, ungraded: 0 },
  ]);
});

test('a coach that falls behind gives up the oldest hand, and says so in its review', async () => {
  const table = await coached({}, { hints: false });
  await table.playHands(MOST_WAITING + 1, () => ({ action: 'fold' }));
  expect(table.reviews).toEqual([{ handNumber: 1, decisions: [], costliest: null, ungraded: 1 }]);
  await table.answerAll();
  expect(table.reviews.map(({ ungraded }) => ungraded)).toEqual([1, ...Array(MOST_WAITING).fill(0)]);
});

test('a host that changes what it is given, and then throws, leaves the panel as it was', async () => {
  function spoil(given) {
    given.decisions?.pop();
    given.grade = 'spoilt';
    throw new Error('No server');
  }
  const table = await coached({}, { auto: true, onAdvice: spoil, onReview: spoil });
  await table.answerAll();
  expect(table.state().turn.advice.grade).toBe('best');
  await table.playHands(1, () => ({ action: 'fold' }));
  await table.answerAll();
  expect(table.state().lastHand.review.decisions).toHaveLength(1);
  await expect
    .poll(() => table.errors.map(({ message }) => message))
    .toEqual(['onAdvice failed: No server', 'onReview failed: No server']);
});

test('new ranges bring new advice, and a move is graded with those of its time', async () => {
  const table = await coached({}, { ranges: [null, 'AA'] });
  const setRange = (range) => table.coach.configure({ auto: false, hints: true, ranges: [null, range] });
  setRange('AA');
  setRange('KK');
  expect(table.questions).toMatchObject([
    { ranges: [null, 'AA'], signal: { aborted: true } },
    { ranges: [null, 'KK'], signal: { aborted: false } },
  ]);
  await table.playHands(1, () => ({ action: 'fold' }));
  setRange('QQ');
  table.questions.at(-1).resolve({});
  await Promise.resolve();
  expect(table.questions.at(-1)).toMatchObject({ move: { action: 'fold' }, ranges: [null, 'KK'] });
});
