/** What each of the coach's three methods gives, and what they start from. */
import type { Motive, Situation } from '../bots/shark/options';
import type { TableContext } from '../bots/strategy';
import { situationOf } from '../bots/shark/think';
import { analyze } from '../equity/analysis';
import { createRng } from '../rng';
import { contextOf } from './context';
import type { Move } from '../hand/types';
import { scoreAll } from '../bots/baseline/runouts';
import { sumOf } from '../bots/baseline/vectors';
import { PokerError } from '../errors';
import { holdingOf, HOLDINGS, without, type Weights } from '../ranges/holdings';
import { readWeights } from '../ranges/read';
import type { TurnView } from './turn';
import type { SolvedGame } from './types';

/** A turn of no-limit hold'em, as it has been read. */
export interface Question extends Omit<Situation, 'rivals'> {
  view: TurnView;
  context: TableContext;
  /** It is the river, and no hand beats the player's. */
  cannotLose: boolean;
  /** By seat, the ranges that the host gave. */
  given: (Weights | undefined)[];
}

/** The player's own hand is solved for even if a balanced player would never have it here. */
export const LEAST_OWN_WEIGHT = 0.01;

/** The seed is fixed, so the same view always gets the same advice. */
export const contextFor = (view: TurnView) => contextOf(view, view.legal, createRng(0));

/** The player's own range is widened to hold their hand. An opponent's must have a hand that is still possible. */
function readRanges(
  { ranges = [], legal }: TurnView,
  { hole, hand }: Pick<Situation, 'hole' | 'hand'>,
): Question['given'] {
  return Array.from(ranges, (range, seat) => {
    if (range === null || range === undefined) return undefined;
    const weights = readWeights(`ranges[${seat}]`, range);
    const holding = holdingOf(hole[0], hole[1]);
    if (seat === legal.seat) weights[holding] ||= LEAST_OWN_WEIGHT;
    else if (sumOf(without(weights.slice(), [...hole, ...hand.board])) === 0)
      throw new PokerError(
        'invalid-range',
        `ranges[${seat}] has no hand beside the board and the player's cards.`,
      );
    return weights;
  });
}

export function questionOf(view: TurnView): Question {
  const context = contextFor(view);
  const cannotLose = view.board.length === 5 && analyze(context).nuts;
  const situation = situationOf(context);
  return { ...situation, view, context, cannotLose, given: readRanges(view, situation) };
}

/** Whether it is the river, and every hand ties. */
export function boardPlays({ hand: { board } }: Pick<Situation, 'hand'>): boolean {
  if (board.length < 5) return false;
  // A holding that the board blocks has a score of 0.
  const scores = scoreAll(board, new Int32Array(HOLDINGS)).filter((score) => score > 0);
  return scores.every((score) => score === scores[0]);
}

/** Work that pauses now and then, so that a page can draw. */
export type Steps<Result> = Generator<unknown, Result>;

/** A move with its value and the error of that value, both in big blinds. */
export interface WeighedMove {
  move: Move;
  ev: number;
  frequency: number;
  margin: number;
  /** For a bet or raise against one opponent: by holding, the chance that they do not fold. */
  stays?: Weights;
  /** Where the method has its own. */
  motive?: Motive;
}

export interface Weighing {
  moves: WeighedMove[];
  /** By seat, for those who are still in. */
  ranges: Map<number, Weights>;
  solved?: SolvedGame;
  /** Where the method has counted it exactly. */
  equity?: number;
}
