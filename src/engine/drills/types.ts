/** Drills as a host writes them. They are plain data, and all are no-limit hold'em. */
import type { KnownRanges } from '../coach/turn';
import type { ScriptedMove } from '../hand/scripted-move';
import type { HandPlan } from '../table/state';

export const DRILL_SET_IDS = ['opening', 'big-blind', 'push-fold', 'c-bet', 'river'] as const;

/** Names one of the ready-made sets. */
export type DrillSetId = (typeof DRILL_SET_IDS)[number];

/** One decision to ask about. The learner is whoever is to act after `moves`. */
export interface Drill {
  /** Names it in callbacks and in the list of misses. Default: a name that follows from its table, cards and moves. */
  id?: string;
  title?: string;
  /** Default: "What do you do?" */
  question?: string;
  /** The teacher's own words, shown after the answer. */
  explanation?: string;
  /** The moves that are right, whatever the coach says. `'bet'` and `'raise'` with no amount take any size. */
  answers?: readonly ScriptedMove[];
  /** Each seat's chips. Default: six stacks of 100 big blinds. */
  stacks?: readonly number[];
  /** Default: 5 and 10. */
  blinds?: HandPlan['blinds'];
  /** The button's seat. Default: the last. */
  button?: number;
  /** By seat, cards or a range to deal them from, and the board. An opponent with neither gets a hand that fits their moves. */
  cards?: HandPlan['cards'];
  /** By seat, the hands that an opponent played before the flop. The coach grades against these, and not its own guess. */
  ranges?: KnownRanges;
  /** Played in order from the hand's first decision, as in `['raise 25', 'fold', 'call']`. */
  moves?: readonly ScriptedMove[];
  /** Makes all-in the only raise on offer. Without `answers`, it needs ten big blinds or fewer, before the flop. */
  pushOrFold?: boolean;
}

/** A host's drills, with a score of their own. */
export interface DrillSet {
  /** The score is kept under this. */
  id: string;
  title?: string;
  drills: readonly Drill[];
}

/** One set, or a list. Drills that stand loose in a list make one set together. */
export type Drills = DrillSetId | DrillSet | readonly (DrillSetId | DrillSet | Drill)[];
