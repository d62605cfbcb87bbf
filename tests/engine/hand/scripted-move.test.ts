import { expect, test } from 'vitest';
import { gradeMove } from '../../../src/coach';
import { dealDrill } from '../../../src/engine/drills/deal';
import { poseView } from '../../../src/testing';

const SPOT = { stacks: [100, 100], button: 0, cards: { hole: ['AhAs'] } };

test('gradeMove takes all-in, and names a word that does not belong', async () => {
  const view = poseView(SPOT);
  expect((await gradeMove(view, 'all-in')).played.move).toEqual({ action: 'raise', amount: 100 });
  await expect(gradeMove(view, 'raise 25 bb')).rejects.toThrow('"bb" does not belong');
});

test("a drill's moves take all-in, and name a word that does not belong", () => {
  const drill = { ...SPOT, button: 1 };
  expect(dealDrill({ ...drill, moves: ['all-in'] }, 'a').hand).toMatchObject({ toAct: 0, currentBet: 100 });
  expect(() => dealDrill({ ...drill, moves: ['call 5'] }, 'a')).toThrow('"5" does not belong');
});
