import { expect, test } from 'vitest';
import { adviceFor, gradeFor } from '../../support/coach';
import { viewOf } from '../../support/shark-spots';
import { TEXTBOOK_SPOTS } from './textbook-spots';

test.each(TEXTBOOK_SPOTS.map(({ name, ...spot }) => [name, spot]))('%s', (_, { hole, standard, blunders, ...pose }) => {
  const view = viewOf(pose, hole);
  const advice = adviceFor(view);
  for (const move of standard) expect(gradeFor(view, move, advice).grade, move).toMatch(/best|good/);
  for (const move of blunders) expect(gradeFor(view, move, advice).grade, move).toMatch(/mistake|blunder/);
});
