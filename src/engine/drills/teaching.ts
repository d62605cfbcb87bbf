/** Draws hands that are likely to teach a line's lesson. `fit.ts` then judges whether one does. */
import { allInOrder, openingOrder } from '../bots/shark/starting-order';
import { DECK, type Card } from '../cards/card';
import { evaluateHand } from '../evaluation/evaluate';
import { holdings, HOLDINGS } from '../ranges/holdings';
import type { Range } from '../ranges/range';
import { randomBelow, type Rng } from '../rng';
import type { Line, MoveKind } from './lines';

const BOLDNESS: readonly MoveKind[] = ['fold', 'passive', 'aggressive'];

/**
 * A starting hand just inside or outside the range that makes the bolder move, as the lesson asks. Good players
 * disagree about the hands just past the edge, so those are left out.
 */
export function drawNearEdge({ drill, lesson: [right, wrong] }: Line, width: number, rng: Rng): Card[] {
  const isInside = BOLDNESS.indexOf(right) > BOLDNESS.indexOf(wrong);
  const [from, to] = isInside
    ? [0.1 * width, 0.8 * width]
    : [width + Math.min(0.6 * width, 0.12), width + Math.min(2 * width, 0.4)];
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
