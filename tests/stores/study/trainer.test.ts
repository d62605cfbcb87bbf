import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scoreIn } from '../../../src/engine/drills/score';
import { advise } from '../../../src/stores/study/advice/ask';
import { makeDrill } from '../../../src/stores/study/trainer/ready-made';
import { readSets } from '../../../src/stores/study/trainer/sets';
import { createTrainer } from '../../../src/stores/study/trainer/store';
import { poseView } from '../../../src/testing';
import { NUTS, onTheButton, STRONG, textStorage } from '../../support/drills';

const SAMPLE = readFileSync('tests/stores/saves/trainer-1.json', 'utf8');
const [FOLD, CALL, RAISE] = [{ action: 'fold' }, { action: 'call' }, { action: 'raise', amount: 25 }];
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 2 });
const setOf = (drills, id = 'own') => ({ id, drills });

async function open(options) {
  const errors = [];
  const trainer = createTrainer({ persist: false, onError: (error) => errors.push(error), ...options });
  onTestFinished(trainer.start());
  const state = trainer.getState;
  const reach = (phase) => soon(() => expect(state().phase).toBe(phase));
  /** Answers, goes on, and gives the answer. */
  async function play(move) {
    await reach('asking');
    trainer.answer(move);
    await reach('graded');
    const { answer } = state();
    trainer.next();
    return answer;
  }
  await reach('asking');
  return { trainer, state, errors, reach, play, score: (set = 'own') => scoreIn(state().progress, set) };
}

describe("a host's drills", () => {
  test.each([
    [{ moves: ['raise 11'] }, /moves\[0\]/],
    [{ moves: ['fold'] }, /nothing to ask/],
    [{ moves: ['call'] }, /Seat 1 is to act/],
    [{ cards: { hole: ['AsAs'] } }, /As/],
    [{ cards: { hole: ['AsAh', 'AA'], board: 'Ad 2c 3c' } }, /cards\.hole\[1\]/],
    [{ answers: ['check'] }, /answers\[0\] is "check"/],
    [{ answers: [] }, /one move or more/],
    [{ stacks: [1000, -1] }, /stacks\[1\]/],
    [{ explanation: 7 }, /explanation must be a string/],
    [{ pushOrFold: true, stacks: [150, 1000] }, /pushOrFold is for 10 .* has 15\./],
    [{ pushOrFold: true, stacks: [80, 80], moves: ['call', 'check', 'check'] }, /is on the flop/],
    [{ ranges: [null, 'AX+'] }, /"AX\+" is not part of a range/],
    [{ ranges: 'AA' }, /ranges must be an array/],
    [{ bord: 'As' }, /"bord"/],
  ])('%j is named with its cause, and the others are kept', (fault, cause) => {
    const { sets, faults } = readSets([STRONG[0], onTheButton('2c2d', fault), STRONG[1]]);
    expect(sets[0].list.map(({ id }) => id)).toEqual(['AsAh', 'KsKh']);
    expect(faults).toHaveLength(1);
    expect(faults[0].message).toMatch(/^drills\[1\] \("2c2d"\) is left out: /);
    expect(faults[0].message).toMatch(cause);
  });

  test('may stand beside sets, and a name that is unknown or taken is refused', () => {
    const { sets, faults } = readSets(['river', 'rivr', setOf([STRONG[0], STRONG[0]]), setOf(STRONG), null]);
    expect(sets.map(({ id }) => id)).toEqual(['river', 'own']);
    expect(faults.map(({ message }) => message.split(' ')[0])).toEqual([
      'drills[1]',
      'drills[2].drills[1]',
      'drills[3]',
      'drills[4]',
    ]);
    expect(() => createTrainer({ drills: 'rivr' })).toThrow(/one of opening, .*"rivr"/);
  });

  test.each([
    [2, []],
    [3, []],
    [3, ['call']],
    [3, ['raise 20']],
  ])('that are push or fold have a button for the best move: %i players after %j', async (count, moves) => {
    const viewerSeat = moves.length;
    for (const hand of ['AsAh', 'KsQs', '6s5s']) {
      const cards = { hole: [...Array(viewerSeat).fill(null), hand] };
      const view = poseView({ stacks: Array(count).fill(100), button: 0, viewerSeat, cards, moves });
      const [best] = (await advise(view)).options;
      expect(best.move.amount ?? 100, hand).toBe(100);
    }
  });

  test('may be push or fold at any depth where the teacher gives the answers', () => {
    expect(readSets([onTheButton('AsAh', { pushOrFold: true, answers: ['all-in'] })]).faults).toEqual([]);
  });

  test('keep their ids when their words or the order of their keys change', () => {
    const idOf = (more) => readSets([{ ...NUTS, id: undefined, ...more }]).sets[0].list[0].id;
    expect(idOf({ title: 'Nuts' })).toBe(idOf({ title: 'La nuez' }));
    const { hole, board } = NUTS.cards;
    expect(idOf({ blinds: { smallBlind: 5, bigBlind: 10 }, cards: { hole, board } })).toBe(
      idOf({ blinds: { bigBlind: 10, smallBlind: 5 }, cards: { board, hole } }),
    );
    expect(idOf({ stacks: [100, 200] })).not.toBe(idOf({}));
  });
});

describe('a run', () => {
  test("shows none of the opponent's cards, counts one answer, and scores its loss", async () => {
    const onAnswer = vi.fn();
    const { trainer, state, reach, score } = await open({ drills: setOf([NUTS]), onAnswer });
    expect(state().question.view.seats[1].cards).toEqual([null, null]);
    expect(JSON.stringify(state().question.view)).not.toMatch(/Qs|Qd/);
    trainer.answer(FOLD);
    trainer.answer(CALL);
    await reach('graded');
    expect(score()).toEqual({ answered: 1, right: 0, lost: expect.closeTo(12.5), streak: 0, bestStreak: 0 });
    expect(onAnswer.mock.calls).toMatchObject([[{ id: 'nuts', right: false, grade: 'blunder', move: FOLD }]]);
  });

  test('brings a miss back, ends with a summary, and then offers what is still missed', async () => {
    const onFinish = vi.fn();
    const { trainer, state, play, reach, score } = await open({
      drills: setOf(STRONG.slice(0, 5)),
      onFinish,
    });
    const answers = [];
    for (const move of [FOLD, FOLD, RAISE, RAISE, RAISE, FOLD, RAISE]) answers.push(await play(move));
    expect(answers.map(({ id }) => id[0]).join('')).toBe('AKQJAKT');
    expect(state().phase).toBe('finished');
    const lost = answers.reduce((sum, { loss }) => sum + loss, 0);
    expect(onFinish.mock.calls).toMatchObject([[{ drills: 5, right: 3, missed: ['KsKh'], lost }]]);
    expect(score()).toEqual({ answered: 7, right: 4, lost, streak: 1, bestStreak: 3 });

    trainer.restart(true);
    await reach('asking');
    expect(state().question).toMatchObject({ drill: { id: 'KsKh' }, total: 1, isRepeat: true });
    await play(RAISE);
    expect(state().progress.missed).toEqual([]);
  });

  test("grades against the drill's ranges", async () => {
    const cards = { hole: ['9s9d'], board: 'Kh 7h 4s 2c 3d' };
    const against = (range) => ({ ...NUTS, id: range, cards, ranges: [null, range] });
    const { play } = await open({ drills: setOf([against('KK'), against('88')]) });
    expect(await play(CALL)).toMatchObject({
      right: false,
      review: { advice: { equity: expect.closeTo(0, 1) } },
    });
    expect(await play(CALL)).toMatchObject({
      right: true,
      review: { advice: { equity: expect.closeTo(1, 1) } },
    });
  });

  test('goes on when a callback throws', async () => {
    const onAnswer = () => Promise.reject(new Error('No server'));
    const { play, errors, score } = await open({ drills: setOf(STRONG), onAnswer });
    await play(RAISE);
    await play(RAISE);
    expect(score().right).toBe(2);
    expect(errors[0].message).toMatch(/onAnswer.*No server/);
  });

  test('is played out from the answer with the same cards, and that stays out of the score', async () => {
    const { trainer, state, reach, score } = await open({ drills: setOf([NUTS]) });
    trainer.answer(CALL);
    await reach('graded');
    trainer.playOut('answer');
    const { table } = state().playOut;
    onTestFinished(table.retain());
    table.getState().configure({ speed: 100 });
    await soon(() => expect(table.getState().view.status).toBe('ended'));
    expect(table.getState().view.seats).toMatchObject([
      { cards: ['Ah', 'Kh'], stack: 200 },
      { cards: ['Qs', 'Qd'], stack: 0 },
    ]);
    expect(score().answered).toBe(1);
  });
});

describe('the ready-made sets', () => {
  test('follow their seed, and an endless one brings a miss back until it is right', async () => {
    const { play, state, reach } = await open({ drills: 'opening', seed: 3 });
    const first = state().question.view;
    expect(state().question.drill).toEqual(await makeDrill('opening', 'opening:3:0'));
    const choose = async (pick) => {
      await reach('asking');
      return play((await advise(state().question.view)).options.at(pick).move);
    };
    const repeats = [];
    for (const pick of [-1, 0, 0, 0, -1, 0, 0, 0, 0]) {
      const { isRepeat, view } = await choose(pick);
      if (isRepeat) expect(view).toEqual(first);
      repeats.push(+isRepeat);
    }
    expect(repeats.join('')).toBe('000010001');
    expect(state().progress.missed).toEqual([]);
  });

  test('after the flop deal a hand of the range that came there', async () => {
    const { blinds, ...pose } = await makeDrill('river', 'a');
    const view = poseView({ ...pose, ...blinds });
    const { combos } = (await advise(view, { solve: false })).ranges.find(({ seat }) => seat === 0);
    expect(combos.find(({ cards }) => cards.join(' ') === pose.cards.hole[0]).weight).toBeGreaterThan(0.2);
  });
});

describe('the saved score', () => {
  const keptIn = (storage, drills = setOf(STRONG)) => ({ drills, persist: 'k', storage });
  const savedIn = ({ texts }, key = 'k') => JSON.parse(texts[key] ?? '{}');

  test('of version 1 opens, with its missed drill first', async () => {
    const { state, score } = await open(keptIn(textStorage({ k: SAMPLE }), 'river'));
    expect(score('river')).toEqual({ answered: 7, right: 5, lost: 6.25, streak: 2, bestStreak: 3 });
    expect(state().question).toMatchObject({
      isRepeat: true,
      view: { board: ['7d', '5d', '6s', '2c', 'As'] },
    });
  });

  test.each([
    ['a range', setOf([onTheButton('TT+, AQ+')])],
    ['push or fold', 'push-fold'],
  ])('gives the very same spot on the next visit: %s', async (_, drills) => {
    const storage = textStorage();
    const today = await open(keptIn(storage, drills));
    const { options } = await advise(today.state().question.view);
    const isFoldRight = ['best', 'good'].includes(options.find(({ move }) => move.action === 'fold').grade);
    const { raise } = today.state().question.view.legal;
    const { view, right } = await today.play(
      !isFoldRight ? FOLD : raise ? { ...RAISE, amount: raise.max } : CALL,
    );
    expect(right).toBe(false);
    await soon(() => expect(savedIn(storage).missed).toHaveLength(1));
    expect((await open(keptIn(storage, drills))).state().question.view).toEqual(view);
  });

  test('takes the answers of two trainers, and a reset leaves the sets of others', async () => {
    const storage = textStorage({ k: SAMPLE });
    const [one, other] = [await open(keptIn(storage)), await open(keptIn(storage))];
    const own = () => savedIn(storage).sets.find(({ set }) => set === 'own');
    await one.play(RAISE);
    await soon(() => expect(own()).toMatchObject({ answered: 1 }));
    await other.play(FOLD);
    await soon(() => expect(own()).toMatchObject({ answered: 2, right: 1 }));
    one.trainer.reset();
    await soon(() => expect(savedIn(storage)).toEqual(JSON.parse(SAMPLE)));
  });

  test.each([
    ['cut short', SAMPLE.slice(0, 200)],
    ['newer', SAMPLE.replace('"format": 1', '"format": 2')],
    ['senseless', SAMPLE.replace('"right": 5', '"right": 8')],
  ])('is left alone where it is %s', async (_, text) => {
    const storage = textStorage({ k: text });
    const { play, state, errors } = await open(keptIn(storage));
    expect(state().saveTrouble).toBe('set-aside');
    await play(RAISE);
    await soon(() => expect(savedIn(storage, 'k#2').sets).toMatchObject([{ answered: 1 }]));
    expect(storage.texts.k).toBe(text);
    expect(errors).toMatchObject([{ code: 'invalid-snapshot' }]);
    await play(RAISE);
    expect(state().saveTrouble).toBe('set-aside');
  });

  test.each([
    ['an illegal move', SAMPLE.replace('bet 68', 'bet 1')],
    ['a field of the wrong type', SAMPLE.replace('"button": 1', '"title": {}')],
    ['no seed', SAMPLE.replace('"seed": "river:1:4",', '')],
  ])('loses only a miss that has %s', async (_, text) => {
    const storage = textStorage({ k: text.replaceAll('river', 'opening') });
    const { state, score, errors, play } = await open(keptIn(storage, 'opening'));
    expect(score('opening')).toMatchObject({ answered: 7, right: 5 });
    expect(state()).toMatchObject({ saveTrouble: null, question: { isRepeat: false } });
    expect(state().progress.missed).toMatchObject([{ id: 'gutshot' }]);
    await play(FOLD);
    await soon(() => expect(savedIn(storage).sets.at(-1)).toMatchObject({ answered: 8 }));
    expect(errors).toEqual([]);
  });

  test('keeps every field of a missed drill', async () => {
    const storage = textStorage({ k: SAMPLE.replace('"bigBlind": 10', '"bigBlind": 10, "ante": 1') });
    const { state } = await open(keptIn(storage));
    expect(state().progress.missed[0].drill.blinds.ante).toBe(1);
  });

  test('is kept in memory while the storage is blocked, and is written when that ends', async () => {
    const storage = textStorage();
    const blocked = vi.spyOn(storage, 'getItem').mockRejectedValue(new Error('Blocked'));
    const { play, state, score } = await open(keptIn(storage));
    await play(RAISE);
    expect(score().answered).toBe(1);
    expect(state().saveTrouble).toBe('failing');
    blocked.mockRestore();
    await play(RAISE);
    await soon(() => expect(state().saveTrouble).toBeNull());
    expect(savedIn(storage).sets).toMatchObject([{ answered: 2 }]);
  });

  test('is not touched with persist off', async () => {
    const storage = { getItem: vi.fn(), setItem: vi.fn() };
    const { play, state } = await open({ ...keptIn(storage), persist: false });
    await play(RAISE);
    expect(storage.getItem).not.toHaveBeenCalled();
    expect(storage.setItem).not.toHaveBeenCalled();
    expect(state().saveTrouble).toBeNull();
  });
});
