/** Picks the cards that make a line worth asking about: a clear answer, and a wrong one that is tempting. */
import { allInOrder, openingOrder } from '../bots/shark/starting-order';
import { DECK, type Card } from '../cards/card';
import type { Advice, Grade } from '../coach/types';
import { evaluateHand } from '../evaluation/evaluate';
import { isAggressive } from '../hand/move';
import type { Move } from '../hand/types';
import { holdings, HOLDINGS } from '../ranges/holdings';
import type { Range } from '../ranges/range';
import { randomBelow, type Rng } from '../rng';
import type { Line, MoveKind } from './lines';

export const isRight = (grade: Grade): boolean => grade === 'best' || grade === 'good';

export const kindOfMove = ({ action }: Move): MoveKind =>
  action === 'fold' ? 'fold' : isAggressive(action) ? 'aggressive' : 'passive';

const BOLDNESS: readonly MoveKind[] = ['fold', 'passive', 'aggressive'];

/**
 * A starting hand on the side of a line's `edge` that its point asks for, and not far from it. Good players
 * disagree about the hands just past the edge, so those are left out.
 */
export function drawNearEdge({ drill, point: [right, wrong] }: Line, edge: number, rng: Rng): Card[] {
  const isInside = BOLDNESS.indexOf(right) > BOLDNESS.indexOf(wrong);
  const [from, to] = isInside
    ? [0.1 * edge, 0.8 * edge]
    : [edge + Math.min(0.6 * edge, 0.12), edge + Math.min(2 * edge, 0.4)];
  const [best, worst] = [Math.min(from, 0.7), Math.min(to, 1)];
  const isShort = Math.min(...drill.stacks!) < 20 * drill.blinds!.bigBlind!;
  const { order } = isShort ? allInOrder() : openingOrder();
  const holding = order[HOLDINGS - 1 - Math.floor((best + rng() * (worst - best)) * HOLDINGS)];
  const { first, second } = holdings();
  return [DECK[first[holding]], DECK[second[holding]]];
}

/** One hand of a range by its weight, among those with none of the `taken` cards. There may be none. */
export function drawFromRange({ combos }: Range, taken: readonly Card[], rng: Rng): Card[] | undefined {
  const possible = combos.filter(({ cards }) => !cards.some((card) => taken.includes(card)));
  let left = rng() * possible.reduce((sum, { weight }) => sum + weight, 0);
  return possible.find(({ weight }) => (left -= weight) < 0)?.cards;
}

/** A hand that comes this way less often than this, beside the likeliest, is not dealt to the player. */
const LEAST_WEIGHT = 0.25;

/** Of five hands from the weakest up, those that most often want each kind of move. A bet is for value, or is a bluff. */
const PLACES: Record<MoveKind, readonly number[]> = { fold: [0], passive: [1, 2, 3], aggressive: [4, 4, 0] };

/** A hand that a player with this range usually has, and that is likely to want the `right` kind of move. */
export function drawToSuit(range: Range, board: readonly Card[], right: MoveKind, rng: Rng): Card[] {
  const usual = { combos: range.combos.filter(({ weight }) => weight >= LEAST_WEIGHT) };
  const valueOf = (hole: Card[]) => evaluateHand({ hole, board }).value;
  const hands = Array.from({ length: 5 }, () => drawFromRange(usual, board, rng)!);
  const places = PLACES[right];
  return hands.sort((a, b) => valueOf(a) - valueOf(b))[places[randomBelow(rng, places.length)]];
}

/** How well a hand makes a point. Of two, the one with the lower `rank` does it better, and then the lower `loss`. */
export interface Fit {
  /** 0: it makes the point. 1: it makes the opposite one. 2: both moves are fine, and the right one is the best. 3: the rest. */
  rank: number;
  /** What the wrong move loses. The less that is, the more it tempts. */
  loss: number;
}

export function fitOf(advice: Advice, { drill, point: [right, wrong] }: Line): Fit {
  const options = advice.options.filter(
    ({ move, allIn }) => !drill.pushOrFold || allIn || move.action === 'fold',
  );
  const [good, bad] = [right, wrong].map((kind) => options.find(({ move }) => kindOfMove(move) === kind));
  if (!good || !bad || options[0] !== advice.options[0]) return { rank: 3, loss: Infinity };
  if (isRight(good.grade) && !isRight(bad.grade)) return { rank: 0, loss: bad.loss };
  if (isRight(bad.grade) && !isRight(good.grade)) return { rank: 1, loss: good.loss };
  return { rank: good === options[0] ? 2 : 3, loss: -bad.loss };
}

export const byFit = (a: Fit, b: Fit): number => a.rank - b.rank || a.loss - b.loss;
