import { describe, expect, test } from 'vitest';
import { markAnswer } from '../../../src/engine/drills/answers';
import { dealDrill, effectiveStack, planOf } from '../../../src/engine/drills/deal';
import { drawLine } from '../../../src/engine/drills/lines';
import { afterAnswer, startSchedule, takeNext } from '../../../src/engine/drills/schedule';
import { MOST_MISSED, NO_PROGRESS, withAnswer } from '../../../src/engine/drills/score';
import { DRILL_SET_IDS } from '../../../src/engine/drills/types';
import { draftOf, ownLog } from '../../../src/engine/hand/draft';
import { parseRange } from '../../../src/engine/ranges';
import { createRng } from '../../../src/engine/rng';

const handsOf = (set) =>
  Array.from({ length: 300 }, (_, seed) => dealDrill(drawLine(set, createRng(seed)).drill, ''));
const raisesIn = (hand) =>
  ownLog(draftOf(hand)).log.filter(({ action }) => action === 'raise' || action === 'bet');

describe('the ready-made lines', () => {
  const FITS = {
    opening: ({ hand }) => hand.street === 'preflop' && raisesIn(hand).length === 0,
    'big-blind': ({ hand }) =>
      raisesIn(hand).length === 1 && hand.setup.posts.find(({ kind }) => kind === 'big-blind').seat === 0,
    'push-fold': (deal) => effectiveStack(deal) <= 100 && raisesIn(deal.hand).every(({ allIn }) => allIn),
    'c-bet': ({ hand }) => hand.street === 'flop' && raisesIn(hand).at(-1).seat === 0,
    river: ({ hand }) => hand.street === 'river' && hand.players.filter(({ folded }) => !folded).length === 2,
  };

  test.each(DRILL_SET_IDS)('%s is legal, varied, and ends at the decision that it is named for', (set) => {
    const deals = handsOf(set);
    expect(deals.filter((deal) => deal.hand.toAct !== 0 || !FITS[set](deal))).toEqual([]);
    expect(new Set(deals.map(effectiveStack)).size).toBeGreaterThan(2);
    expect(new Set(deals.map(({ drill }) => String(drill.moves))).size).toBeGreaterThan(7);
  });
});

describe('the cards for playing on', () => {
  const drill = { stacks: [1000, 1000, 1000], button: 0, cards: { hole: ['AhKh', 'QQ'], board: 'Qs 7d 2c' } };

  test('keep what the drill names, and deal the others from their likely hands', () => {
    const ranges = [1, 2].map((seat) => ({ seat, ...parseRange('AKs, 77') }));
    for (let seed = 0; seed < 50; seed++) {
      const { hole, board } = planOf(dealDrill(drill, String(seed)), ranges).cards;
      expect(hole[0]).toEqual(['Ah', 'Kh']);
      expect(hole[1].join('')).toMatch(/^Q.Q.$/);
      expect(hole[2].join('')).toMatch(/^(A.K.|7.7.)$/);
      expect(new Set([...hole.flat(), ...board]).size).toBe(11);
    }
  });

  test('are random for a seat whose likely hands are all taken', () => {
    expect(planOf(dealDrill(drill, ''), [{ seat: 2, ...parseRange('AhKh') }]).cards.hole[2]).toBeNull();
  });
});

describe('the schedule', () => {
  /** The drills that are asked, where those in `wrong` are missed once. New ones are numbered from 1. */
  function orderOf(newCount, earlier, wrong) {
    const asked = [];
    let schedule = startSchedule(newCount, earlier);
    for (let made = 0, step; (step = takeNext(schedule));) {
      const item = step.item ?? ++made;
      schedule = afterAnswer(step.rest, wrong.includes(item) && !asked.includes(item) ? item : undefined);
      asked.push(item);
    }
    return asked.join(' ');
  }

  test.each([
    ['a miss comes back after three others', 6, [], [1], '1 2 3 4 1 5 6'],
    ['or sooner where fewer are left', 3, [], [2], '1 2 3 2'],
    ['but not straight after itself', 2, [], [2], '1 2'],
    ['earlier misses take turns with new drills', 3, ['a', 'b'], [], 'a 1 b 2 3'],
    ['and do not hold up a new miss', 4, ['a', 'b', 'c', 'd'], ['a'], 'a 1 b 2 a c d 3 4'],
  ])('%s', (_, newCount, earlier, wrong, order) => expect(orderOf(newCount, earlier, wrong)).toBe(order));
});

test('a set keeps its latest misses, and leaves those of other sets', () => {
  const miss = (progress, set, id) => withAnswer(progress, { set, id, seed: '' }, { right: false, loss: 1 });
  let progress = miss(NO_PROGRESS, 'other', 'kept');
  for (let id = 0; id < MOST_MISSED + 2; id++) progress = miss(progress, 'river', String(id));
  expect(progress.missed).toHaveLength(MOST_MISSED + 1);
  expect(progress.missed.slice(0, 2).map(({ id }) => id)).toEqual(['kept', '2']);
});

describe("a teacher's answers", () => {
  const [call, fold, raise] = [{ action: 'call' }, { action: 'fold' }, { action: 'raise', amount: 60 }];
  const review = (grade, loss, best) => ({ grade, loss, best });

  test('take any size, or one near to the size that they name', () => {
    expect(markAnswer(raise, [{ action: 'raise' }], null).right).toBe(true);
    const isTaken = (amount) => markAnswer({ ...raise, amount }, [raise], null).right;
    expect([50, 58, 60, 62, 70].map(isTaken)).toEqual([false, true, true, true, false]);
  });

  test('overrule the coach, whose figures are then left out', () => {
    const overruled = { grade: null, loss: 0, review: null };
    expect(markAnswer(fold, [fold], review('blunder', 9, call))).toEqual({
      ...overruled,
      right: true,
    });
    expect(markAnswer(call, [fold], review('best', 0, call))).toEqual({
      ...overruled,
      right: false,
    });
    expect(markAnswer(raise, [fold], review('blunder', 9, call))).toMatchObject({ loss: 9, review: null });
  });

  test("keep the coach's figures where the two agree", () => {
    const agreeing = review('blunder', 9, call);
    expect(markAnswer(fold, [call], agreeing)).toEqual({
      right: false,
      grade: 'blunder',
      loss: 9,
      review: agreeing,
    });
  });
});
