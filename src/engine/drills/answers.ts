/** Whether an answer is right. The coach decides, unless the teacher has listed the right moves. */
import { isSameSize } from '../hand/same-size';
import { checkList, refuse } from '../checks';
import { isRight } from '../coach/grades';
import { readPlayed, type TurnView } from '../coach/turn';
import type { Grade, MoveGrade } from '../coach/types';
import { PokerError, quote } from '../errors';
import { describeChoices, isAggressive } from '../hand/move';
import { readMove } from '../hand/scripted-move';
import type { Move } from '../hand/types';
import type { Drill } from './types';

/** The turn as the drill offers it. */
export function offeredIn(view: TurnView, { pushOrFold }: Drill): TurnView {
  const { raise } = view.legal;
  return pushOrFold && raise
    ? { ...view, legal: { ...view.legal, raise: { ...raise, min: raise.max } } }
    : view;
}

/** The teacher's answers as plain moves. A bet or raise with no amount stands for any size. */
export function readAnswers({ answers }: Drill, view: TurnView): Move[] | null {
  if (answers === undefined) return null;
  checkList('answers', answers);
  if (answers.length === 0) refuse('answers', 'a list of one move or more', answers);
  const { raise } = view.legal;
  return Array.from(answers, (given, at) => {
    const { action, amount } = readMove(given, `answers[${at}]`, view.legal);
    try {
      const move = readPlayed(view, { action, amount: amount ?? raise?.min });
      return isAggressive(action) && amount === undefined ? { action: move.action } : move;
    } catch {
      const message = `answers[${at}] is ${quote(given)}, which cannot be played. Legal: ${describeChoices(view.legal)}.`;
      throw new PokerError('illegal-move', message);
    }
  });
}

/** What is said of one answer. */
export interface Mark {
  right: boolean;
  /** The coach's grade, or `null` where the teacher's `answers` overrule it. */
  grade: Grade | null;
  /** The big blinds that a wrong answer gives up. It is 0 for a right one, and where only the teacher finds it wrong. */
  loss: number;
  /** The coach's grade with its figures, or `null` where they would contradict the teacher's `answers`. */
  review: MoveGrade | null;
}

/** `move` is from `readPlayed`. With the teacher's `answers`, it can do without the coach's `review`. */
export function markAnswer(move: Move, answers: readonly Move[] | null, review: MoveGrade | null): Mark {
  const isListed = ({ action, amount }: Move) =>
    answers!.some(
      (answer) => answer.action === action && (!answer.amount || isSameSize(answer.amount, amount!)),
    );
  const right = answers ? isListed(move) : isRight(review!.grade);
  if (!review || isRight(review.grade) !== right) return { right, grade: null, loss: 0, review: null };
  const agrees = !answers || isListed(review.best);
  return { right, grade: review.grade, loss: right ? 0 : review.loss, review: agrees ? review : null };
}
