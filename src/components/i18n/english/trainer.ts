import type { DrillSetId } from '../../../engine/drills/types';

export const trainerWords = {
  title: 'Poker trainer',
  chooseSet: 'Set of drills',
  sets: {
    opening: 'Opening',
    'big-blind': 'Defending the big blind',
    'push-fold': 'Push or fold',
    'c-bet': 'Continuation bets',
    river: 'River decisions',
  } satisfies Record<DrillSetId, string>,
  /** The name of a host's drills that are in no set of their own. */
  ownSet: 'Drills',
  questions: {
    opening: 'Nobody has entered the pot. What do you do?',
    'big-blind': 'Do you defend your big blind, and how?',
    'push-fold': 'Do the chips go in?',
    'c-bet': 'You made the last raise. Do you bet the flop?',
    river: 'What do you do on the river?',
  } satisfies Record<DrillSetId, string>,
  question: 'What do you do?',
  number: (number: number) => `Drill ${number}`,
  numberOf: (number: number, total: number) => `${number} of ${total}`,
  effectiveStack: (chips: string) => `${chips} effective`,
  ante: (chips: string) => `ante ${chips}`,
  missedBefore: 'Missed before',
  dealing: 'Dealing…',
  grading: 'Grading…',
  failed: 'The coach could not be reached. Check your connection.',

  right: 'Right',
  /** For an inaccuracy. It counts as wrong. */
  notQuite: 'Not quite',
  wrong: 'Wrong',
  /** For a move that the drill's `answers` leave out, and that the coach does not fault. */
  notTeachersAnswer: 'Not the teacher’s answer',
  yourMove: (move: string) => `Your move: ${move}.`,
  teachersAnswer: (moves: readonly string[]) => `The answer: ${moves.join(' or ')}.`,
  playOut: 'Play it out',
  playAgain: 'Play it again',
  next: 'Next',
  toSummary: 'Summary',
  notGraded: 'The rest of the hand is not graded, and does not count in your score.',
  handOver: 'One hand’s result is mostly luck. The grade is for the decision.',
  held: (player: string) => `${player} had`,

  score: 'Score',
  /** On the button that opens the score. */
  shortScore: (right: string, answered: string) => `${right} of ${answered} right`,
  shortStreak: (streak: string) => `Streak ${streak}`,
  columns: { set: 'Set', right: 'Right', lost: 'BB lost', streak: 'Streak (best)', missed: 'To redo' },
  scoreNote:
    'BB lost is the big blinds that your wrong answers gave up. A missed drill comes back until you get it right.',
  reset: 'Reset the score',
  resetQuestion: 'Forget these scores and the missed drills?',
  resetYes: 'Yes, reset',
  resetNo: 'Keep them',
  unsaved: 'Your score cannot be saved, so it lasts only for this visit.',
  setAside: 'An earlier score could not be read, so this one starts afresh.',

  finished: (right: number, drills: number) => `${right} of ${drills} right at the first try`,
  lost: (blinds: string) => `Your wrong answers gave up ${blinds}.`,
  noneMissed: 'There is nothing left to redo.',
  stillMissed: (count: number) =>
    `${count === 1 ? 'One drill is' : `${count} drills are`} still to get right.`,
  rightLater: 'right the second time',
  redoMissed: 'Redo the missed',
  startAgain: 'Start again',
};
