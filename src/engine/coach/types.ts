/** What the coach says. Values are in big blinds, amounts are in chips, and shares are from 0 to 1. */
import type { Draw } from '../equity/analysis/types';
import type { Move } from '../hand/types';
import type { Range } from '../ranges/range';
import type { Spot } from '../solver/types';
import type { ReasonId } from './reasons';

/** From the best down. `best` and `good` are both right answers. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** One move that a player could make, and what it is worth. */
export interface AdviceOption {
  /** Ready for `act`. Only a bet or a raise has an `amount`, which is its street total. */
  move: Move;
  /** Whether it puts in all the player's chips. */
  allIn: boolean;
  /** The big blinds that it wins from here on, on average. A fold is 0. */
  ev: number;
  /** How often a balanced player makes it with this hand. */
  frequency: number;
  /** The big blinds by which it falls short of the best option. */
  loss: number;
  /** The method's own error, in big blinds. A loss no larger than this is graded `good`. */
  margin: number;
  grade: Grade;
  /** For a bet or raise against one opponent: how often they fold to it. */
  folds?: number;
  /** For such a bet or raise: the hand's equity against those of their hands that do not fold. */
  equityIfCalled?: number;
}

/** The hands that one player is likely to hold. The likeliest has a weight of 1. */
export interface SeatRange extends Range {
  seat: number;
}

/** A game that the solver solved, and the way to a decision in it. */
export interface SolvedGame {
  /** It begins with the street. Give it to `solveSpot` or `SolverView`. */
  spot: Spot;
  /** The street's moves so far. */
  moves: Move[];
  /** How far the solution is from an equilibrium, as a share of the pot. */
  exploitability: number;
}

/** All that the coach has to say of one turn. It is plain JSON. */
export interface Advice {
  /** The best first. It is empty in any game but no-limit hold'em. */
  options: AdviceOption[];
  /** Where the options' values come from: the solver, or a rougher method. It is `none` where there are no options. */
  basis: 'solved' | 'estimated' | 'none';
  /** The hand's share of the pot if there were no more betting. It is 0 or 1 only where that is certain. */
  equity: number;
  /**
   * What `equity` is against. `likely`: the `ranges` of the opponents who are in. `unread`: random hands, since none of
   * them has moved yet. `up-cards`: each opponent's up-cards, with the rest at random. `random`: one random hand.
   */
  against: 'likely' | 'unread' | 'up-cards' | 'random';
  /** How many opponents are in. Before the flop, these are the ones who have matched the bet or are all-in. */
  opponents: number;
  /** How many more have yet to say whether they are in. */
  undecided: number;
  /** Where `equity` is against one of several opponents, the share against a random hand for each. */
  fieldEquity?: number;
  /** The equity that a call needs to break even. It is 0 where there is nothing to call. */
  potOdds: number;
  /** How many unseen cards make a straight or a flush. It is 0 on the last street. */
  outs: number;
  /** The draws behind those outs, and any draw to a low. */
  draws: Draw[];
  /** For each player who is still in, in the order that they act after the flop. It is empty where `options` is. */
  ranges: SeatRange[];
  /** Why the first option is the best, in English. It is empty where `options` is. */
  reason: string;
  /** Names that reason, for a translation. */
  reasonId?: ReasonId;
  /** Present where `basis` is `solved`. */
  solved?: SolvedGame;
}

/** How good one move was. */
export interface MoveGrade {
  /** The big blinds that it gives up. */
  loss: number;
  grade: Grade;
  /** The first of the advice's options. */
  best: Move;
  /** The move with its figures. A size that is not among the advice's options is valued in a game that has it. */
  played: AdviceOption;
  /** How `loss` was found. */
  basis: 'solved' | 'estimated';
  /** The game in which `loss` was found, where `basis` is `solved`. */
  solved?: SolvedGame;
  /** What `advise` gives for the same view. */
  advice: Advice;
}
