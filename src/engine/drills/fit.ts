/** Judges how well a hand teaches a line's lesson: it should have a clear answer, and a wrong one that is tempting. */
import { isRight } from '../coach/grades';
import type { Advice } from '../coach/types';
import { isAggressive } from '../hand/move';
import type { Move } from '../hand/types';
import type { Line, MoveKind } from './lines';

/** What a hand teaches, with the most useful first. In `both-right`, the lesson's move is the better of two right ones. */
const TEACHES = ['lesson', 'opposite', 'both-right', 'nothing'] as const;

export interface Fit {
  teaches: (typeof TEACHES)[number];
  /** What the wrong move loses. The less that is, the more it tempts. */
  loss: number;
}

const kindOfMove = ({ action }: Move): MoveKind =>
  action === 'fold' ? 'fold' : isAggressive(action) ? 'aggressive' : 'passive';

export function fitOf(advice: Advice, { drill, lesson: [right, wrong] }: Line): Fit {
  const options = advice.options.filter(
    ({ move, allIn }) => !drill.pushOrFold || allIn || move.action === 'fold',
  );
  const [good, bad] = [right, wrong].map((kind) => options.find(({ move }) => kindOfMove(move) === kind));
  if (!good || !bad || options[0] !== advice.options[0]) return { teaches: 'nothing', loss: Infinity };
  if (isRight(good.grade) && !isRight(bad.grade)) return { teaches: 'lesson', loss: bad.loss };
  if (isRight(bad.grade) && !isRight(good.grade)) return { teaches: 'opposite', loss: good.loss };
  return { teaches: good === options[0] ? 'both-right' : 'nothing', loss: -bad.loss };
}

/** The better fit comes first. */
export const byFit = (a: Fit, b: Fit): number =>
  TEACHES.indexOf(a.teaches) - TEACHES.indexOf(b.teaches) || a.loss - b.loss;
