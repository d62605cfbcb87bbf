/** What a decision rests on, and the moves that are weighed for it. */
import type { Weights } from '../../ranges/holdings';
import type { Rng } from '../../rng';
import type { Reads } from '../reads/beliefs';
import type { MoveKind, PublicHand, Spot, SeatInHand, SeenMove } from './public-hand';

/** With this many big blinds or fewer, the shark opens all-in or not at all. */
export const PUSH_FOLD_BLINDS = 10;

/** An opponent who is still in the hand. */
export interface Rival {
  player: SeatInHand;
  reads: Reads;
  range: Weights;
}

/** Everything that a decision rests on. Chips are in big blinds. */
export interface Situation {
  hand: PublicHand;
  /** Every move so far. */
  moves: readonly SeenMove[];
  /** What the places are worth, from `prizesIn`. There are none where only chips count. */
  prizes?: readonly number[];
  canFold: boolean;
  own: SeatInHand;
  spot: Spot;
  hole: number[];
  rivals: Rival[];
  /** The least and the most that a raise may add, or `null` where there is none. */
  raise: { min: number; max: number } | null;
  /** Raises to weigh besides the shark's own sizes. */
  also: number[];
  rng: Rng;
}

/** Why a move is made. */
export type Motive =
  | 'open'
  | 'steal'
  | 'shove'
  | 'value'
  | 'semi-bluff'
  | 'bluff'
  | 'odds'
  | 'trap'
  | 'check'
  | 'weak'
  | 'price';

/** A move that was valued. */
export interface Valued {
  kind: MoveKind;
  added: number;
  /** What it is expected to win from here on. A fold is 0. */
  value: number;
  /** How much was cut from `value`, for the errors of a rule of thumb. */
  margin?: number;
  motive: Motive;
}

/** A move with how often it is made. */
export interface Option extends Valued {
  frequency: number;
}

export interface WeighedOptions {
  options: Valued[];
  /** The hand cannot lose, so folding is not weighed. */
  safe?: boolean;
}

/** A raise of about `added`, made legal. One that would take most of the stack becomes all-in. */
export function sized({ raise, spot }: Situation, added: number): number {
  const wanted = added > spot.stack * 0.62 ? spot.stack : added;
  return Math.min(raise!.max, Math.max(raise!.min, wanted));
}
