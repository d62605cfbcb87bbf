/** Turns how often an opponent makes each move into which holdings make it, and so updates their range by Bayes' rule. */
import { HOLDINGS, without, type Weights } from '../../ranges/holdings';
import { sumOf } from '../baseline/vectors';
import { shifted, type Reads } from '../reads/beliefs';
import { strengthOrderOn } from './board';
import { chanceOf } from './model';
import type { MoveKind, Spot, SeenMove } from './public-hand';
import { allInOrder, openingOrder } from './starting-order';
import type { StrengthOrder } from './strength-order';

/** A range split by what each holding does. The three add up to the range. */
export type Split = Record<MoveKind, Weights>;

/** The share of their best hands that players raise with. They slow-play the rest. */
const EAGERNESS = 0.8;
/** Nobody is quite predictable, so no move rules a holding out. */
const NOISE = 0.004;

/** A small bet is made with more hands than a large one. These are in log-odds. */
const WIDTH_BY_SIZE = { small: 0.5, medium: 0, large: -0.45 };

const ramp = (over: number, width: number) => Math.min(1, Math.max(0, 0.5 + over / width));

/** How often a range that splits into these parts folds, calls and raises. */
export function chancesOf({ fold, passive, raise }: Split, range: Weights): number[] {
  const total = sumOf(range);
  return [fold, passive, raise].map((part) => sumOf(part) / total);
}

function strengthOrderFor(
  { street, raises, toCall, stack }: Spot,
  board: readonly number[],
  huge: boolean,
): StrengthOrder {
  if (street > 0) return strengthOrderOn(board);
  return huge || raises > 1 || toCall > stack * 0.4 || stack <= 15 ? allInOrder() : openingOrder();
}

/**
 * The weakest holdings fold, the strongest raise, and some of the rest bluff; each edge is soft. With `huge`, the
 * raising part is only those that raise far more than the pot.
 */
export function split(
  range: Weights,
  reads: Reads,
  spot: Spot,
  board: readonly number[],
  huge = false,
  corrected = true,
): Split {
  const { order, strength } = strengthOrderFor(spot, board, huge);
  const folds = chanceOf(reads, 'fold', spot);
  const often = huge ? chanceOf(reads, 'huge', spot) ** 0.7 : 1;
  const raises =
    (1 - folds) * shifted(chanceOf(reads, 'raise', spot), WIDTH_BY_SIZE[spot.size ?? 'medium']) * often;
  // A short stack's first move is all-in with its best hands, and neither traps nor bluffs.
  const plain = spot.street === 0 && spot.raises === 0 && spot.stack <= 10;
  const eager = Math.max(plain ? 1 : spot.street === 0 ? 0.93 : EAGERNESS, raises);
  const bluffs = plain ? 0 : raises * chanceOf(reads, 'bluff', spot);
  const valueFrom = 1 - (raises - bluffs) / eager;
  const widthAt = (edge: number) => 1e-9 + Math.min(plain ? 0.1 : 0.3, edge * 1.2, (1 - edge) * 1.2);
  const [foldWidth, valueWidth] = [widthAt(folds), widthAt(valueFrom)];
  const bluffing = Math.min(1, bluffs / Math.max(1e-9, valueFrom));
  // However strong their range, few lay down a hand that is strong in itself.
  const keeps =
    spot.street === 0 ? 0.985 : Math.min(0.975, 0.8 + (0.2 * spot.toCall) / spot.pot + 0.025 * spot.raises);

  const total = sumOf(range);
  const [fold, passive, raise] = [
    new Float64Array(HOLDINGS),
    new Float64Array(HOLDINGS),
    new Float64Array(HOLDINGS),
  ];
  for (let i = 0, below = 0; i < HOLDINGS; i++) {
    const holding = order[i];
    const weight = range[holding];
    if (weight === 0) continue;
    const place = (below + weight / 2) / total;
    below += weight;
    const stays = Math.max(
      ramp(place - folds, foldWidth),
      ramp(strength[holding] - keeps, (1 - keeps) * 1.5),
    );
    const value = ramp(place - valueFrom, valueWidth);
    // Before the flop, bluffs come from the better part of what is left.
    const lean = spot.street === 0 && raises < 0.5 ? 4 * (place / valueFrom) ** 3 : 1;
    const raising = Math.min(1, value * eager + (1 - value) * bluffing * lean);
    raise[holding] = weight * raising;
    passive[holding] = weight * (1 - raising) * stays;
    fold[holding] = weight * (1 - raising) * (1 - stays);
  }
  if (corrected) skewRaises({ fold, passive, raise }, order, chanceOf(reads, 'strong', spot));
  return { fold, passive, raise };
}

/**
 * Shifts the raises, in place, until `fraction` of them lie in what was their better half. Checks and calls lose what
 * the raises gain.
 */
function skewRaises({ raise: range, passive }: Split, order: StrengthOrder['order'], fraction: number): void {
  const slope = 2 * Math.log(fraction / (1 - fraction));
  const total = sumOf(range);
  if (Math.abs(slope) < 0.01 || total === 0) return;
  const scale = slope / Math.expm1(slope);
  for (let i = 0, below = 0; i < HOLDINGS; i++) {
    const weight = range[order[i]];
    if (weight === 0) continue;
    range[order[i]] *= scale * Math.exp((slope * (below + weight / 2)) / total);
    // A hand that checks or calls may still be strong, however strong the bets are.
    const rest = passive[order[i]];
    if (range[order[i]] > weight) passive[order[i]] = Math.max(rest * 0.4, rest + weight - range[order[i]]);
    below += weight;
  }
}

/** Whether a holding that was shown is in the better half of those that were expected to make a bet or raise. */
export function isAboveExpected(
  before: Weights,
  reads: Reads,
  { spot, board, huge }: SeenMove,
  holding: number,
): boolean {
  const { strength } = strengthOrderFor(spot, board, huge);
  const { raise } = split(before, reads, spot, board, huge, false);
  return raise.reduce((sum, weight, at) => sum + weight * Math.sign(strength[holding] - strength[at]), 0) > 0;
}

/** What a player may hold after their moves so far. `own` are the cards that we know they do not have. */
export function rangeAfter(
  moves: readonly SeenMove[],
  reads: Reads,
  own: readonly number[],
  board: readonly number[],
  start?: Weights,
): Weights {
  let range = without(start?.slice() ?? new Float64Array(HOLDINGS).fill(1), own);
  for (const move of moves) {
    const part = split(without(range, move.board), reads, move.spot, move.board, move.huge)[move.kind];
    const noise = NOISE * Math.max(0.01, sumOf(part) / sumOf(range));
    for (let at = 0; at < HOLDINGS; at++) part[at] += range[at] * noise;
    range = part;
  }
  return without(range, board);
}
