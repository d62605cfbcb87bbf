/** What each of the coach's three methods gives, and what they start from. */
import type { Motive, Situation } from '../bots/shark/options';
import type { TableContext } from '../bots/strategy';
import type { Move } from '../hand/types';
import type { Weights } from '../ranges/holdings';
import type { TurnView } from './turn';
import type { SolvedGame } from './types';

/** A turn of no-limit hold'em, as it has been read. */
export interface Question extends Omit<Situation, 'rivals'> {
  view: TurnView;
  context: TableContext;
  /** It is the river, and no hand beats the player's. */
  cannotLose: boolean;
}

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
