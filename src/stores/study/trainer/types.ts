import type { Card } from '../../../engine/cards/card';
import type { TurnView } from '../../../engine/coach/turn';
import type { Mark } from '../../../engine/drills/answers';
import type { DrillScore, Progress } from '../../../engine/drills/score';
import type { Drill, Drills } from '../../../engine/drills/types';
import type { PokerError } from '../../../engine/errors';
import type { Move } from '../../../engine/hand/types';
import type { TableView } from '../../../engine/table/view';
import type { AsyncStorage } from '../../saves/types';
import type { TableStore } from '../../table/types';
import type { SaveTrouble } from './progress';
import type { TrainerSet } from './sets';

/** One answer, as `onAnswer` hears of it. */
export interface DrillAnswer extends Mark {
  /** The ids of the set and the drill. */
  set: string;
  id: string;
  drill: Drill;
  /** What the learner saw. */
  view: TableView;
  move: Move;
  /** Whether the drill had been missed before. */
  isRepeat: boolean;
  /** The set's score over all visits, with this answer in it. */
  score: DrillScore;
}

/** A run through a set that has come to its end. */
export interface DrillSummary {
  set: string;
  /** How many different drills were asked. */
  drills: number;
  /** How many of those were right at the first try of this run. */
  right: number;
  /** The big blinds that its wrong answers gave up. */
  lost: number;
  /** The ids of the drills whose last answer was wrong. */
  missed: string[];
  /** Every answer, in order. */
  answers: DrillAnswer[];
}

/** What a trainer asks, where it keeps the score, and whom it tells. */
export interface TrainerOptions {
  /** A ready-made set's id, a set of your own, or a list of sets and drills. Default: the five ready-made sets. */
  drills?: Drills;
  /** Ends a run through a ready-made set after this many new drills. By default it has no end. */
  count?: number;
  /** The same seed gives the same drills and the same cards. */
  seed?: number | string;
  /** The key to keep the score under, or `false` to keep nothing. Default `'feltkit-trainer'`. */
  persist?: string | false;
  /** Default: the browser's IndexedDB. It is read once. */
  storage?: AsyncStorage;
  /** Each graded answer. Moves in a hand that is played out are not among them. */
  onAnswer?: (answer: DrillAnswer) => void;
  /** The answer that ends a run. It is called after `onAnswer`. */
  onFinish?: (summary: DrillSummary) => void;
  /** A bad drill, or a storage or callback that failed. Training goes on. Default: `console.error`. */
  onError?: (error: PokerError) => void;
}

/** A drill as it is put to the learner. It holds none of the opponents' cards that were drawn for it. */
export interface DrillQuestion {
  /** It differs from one question to the next, also for the same drill. */
  key: number;
  drill: Drill;
  view: TurnView;
  /** The moves that the teacher takes as right. */
  answers: Move[] | null;
  effectiveStack: number;
  isRepeat: boolean;
  /** Its place in the run, from 1, and how long the run now is. An endless run is `Infinity` long. */
  number: number;
  total: number;
}

/** The hand after the answer. */
export interface PlayOut {
  table: TableStore;
  /** Each seat's cards, to show once the hand is over. */
  hole: readonly (readonly Card[] | null)[];
}

export interface TrainerState {
  sets: readonly TrainerSet[];
  set: TrainerSet;
  /** The drills and sets that are left out. */
  faults: readonly PokerError[];
  progress: Progress;
  saveTrouble: SaveTrouble;
  phase: 'dealing' | 'asking' | 'grading' | 'graded' | 'finished';
  /** The last one stays while the next is dealt. */
  question: DrillQuestion | null;
  answer: DrillAnswer | null;
  playOut: PlayOut | null;
  /** Set by the answer that ends the run. */
  summary: DrillSummary | null;
  /** Set while dealing or grading has failed. It tries that again. */
  retry: (() => void) | null;
}
