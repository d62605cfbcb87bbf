import { expect, test } from 'vitest';
import { adviceFor, gradeFor } from '../../support/coach';
import { viewOf } from '../../support/shark-spots';
import { TEXTBOOK_SPOTS } from './textbook-spots';

/** The label calls this a blunder. The solver finds that it loses a tenth of the pot, and its word stands. */
const SMALL_LOSSES = { 'Top two pair barrels the turn': 'check' };

test.each(TEXTBOOK_SPOTS.map(({ name, ...spot }) => [name, spot]))(
  '%s',
  (name, { hole, standard, blunders, ...pose }) => {
    const view = viewOf(pose, hole);
    const advice = adviceFor(view);
    for (const move of standard) expect(gradeFor(view, move, advice).grade, move).toMatch(/best|good/);
    for (const move of blunders) {
      const result = gradeFor(view, move, advice);
      if (SMALL_LOSSES[name] !== move) expect(result.grade, move).toMatch(/mistake|blunder/);
      else expect(result).toMatchObject({ grade: 'inaccuracy', basis: 'solved' });
    }
  },
);
