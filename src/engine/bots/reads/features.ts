/**
 * Names the weights that bear on a heads-up decision. The first of each list is shared by many spots, so what is
 * learned in one informs the others. The rest tell streets, sizes and stakes apart, and a read on one of those stays
 * in doubt until it has been seen there.
 */
import type { BettingNode } from '../../solver/betting';
import { betFacedAt, toCallAt } from '../baseline/sizes';
import { BIG_BLIND } from '../baseline/types';
import { doubtOf, type Reads } from './beliefs';

/** An opponent's decision, as far as their habits go. */
export interface Occasion {
  readonly node: BettingNode;
  /** 0 is before the flop. */
  readonly street: number;
  /** The bets and raises so far on this street. */
  readonly raises: number;
  /** Who made the last bet of the street before: they, their opponent or nobody. */
  readonly lead: 'own' | 'other' | 'none';
}

/** How often a bet or raise is small, medium, large or huge, before anything is known. */
export const USUAL_SIZES = [0.3, 0.4, 0.22, 0.08];
/** The largest small, medium and large bet or raise, as shares of the pot. */
export const SIZE_TOPS = { pre: [0.6, 1.15, 3], post: [0.42, 0.85, 1.7] };

/** The strengths that part weak hands, middling ones, good ones and the best. */
export const TELL_BANDS = [0.5, 0.76, 0.92, 1];

const partOf = (street: number) => (street === 0 ? 'pre' : 'post');

/** The size of the bet or raise that is faced at a node, as a place in `USUAL_SIZES`. */
export function sizeFacedAt(node: BettingNode, street: number): number {
  return SIZE_TOPS[partOf(street)].filter((top) => betFacedAt(node) > top).length;
}

/** By what each player has in the pot once the bet is called. Whole stacks have two names, and so twice the doubt. */
function stakesAt(name: string, node: BettingNode): string[] {
  const blinds = (node.pot + toCallAt(node)) / 2 / BIG_BLIND;
  if (blinds > 45) return [`${name} big`, `${name} stacks`];
  return [`${name} ${blinds > 18 ? 'big' : blinds > 6 ? 'built' : 'low'}`];
}

export function foldFeatures({ node, street, raises }: Occasion): string[] {
  const name = `fold ${partOf(street)}`;
  const own = [name, `fold ${street} to ${Math.min(street === 0 ? 3 : 2, raises)}`];
  return raises === 0 ? own : [...own, `${name} size ${sizeFacedAt(node, street)}`, ...stakesAt(name, node)];
}

export function raiseFeatures({ node, street, raises, lead }: Occasion): string[] {
  const name = `raise ${partOf(street)}`;
  const faced = raises > 0 ? `size ${sizeFacedAt(node, street)}` : `${node.player} ${lead}`;
  return [name, `raise ${street} over ${Math.min(2, raises)}`, `${name} ${faced}`, ...stakesAt(name, node)];
}

/** How little is known of how often a player bets after the flop. */
export const doubtOfAggression = (reads: Reads): number => doubtOf(reads, [`raise ${partOf(1)}`]);

/** For how often a bet or raise has a size. */
export function sizeFeatures({ street, raises }: Occasion, size: number): string[] {
  const name = `size ${size} ${partOf(street)}`;
  return [name, `${name} over ${Math.min(2, raises)}`];
}

/** For how often the bet or raise that leads to `child` is made with a hand of some band. */
export function tellFeatures({ street, raises }: Occasion, child: BettingNode, band: number): string[] {
  const name = `band ${band} ${partOf(street)}`;
  return [
    name,
    `${name} size ${sizeFacedAt(child, street)}`,
    `${name} over ${Math.min(1, raises)}`,
    ...stakesAt(name, child),
  ];
}
