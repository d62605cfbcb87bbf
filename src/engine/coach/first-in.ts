/**
 * Before the flop, with three or more in and no raise yet. The shark values only the moves that it might make there, so
 * the others are valued here: a limp, and a raise of the player's own size.
 */
import { sumOf } from '../bots/baseline/vectors';
import type { Option } from '../bots/shark/options';
import { isHuge } from '../bots/shark/public-hand';
import { equityAgainst } from '../bots/shark/range-equity';
import { SHORT_BLINDS } from '../bots/shark/short-stack';
import { allInOrder } from '../bots/shark/starting-order';
import { without } from '../ranges/holdings';
import type { Question } from './weighing';

/** A limp keeps half of what a raise wins or loses, and gives up this many big blinds besides. */
const LIMP_COST = 0.2;
/** What each big blind of a raise costs, from one more than the usual size. */
const OVERSIZE_COST = 0.1;
/**
 * Divided by the big blinds of a huge raise, these are the shares of hands that call it: if it is thought to be very
 * strong, and if it is not. Against 100 they are about KK+ and AKs, and 99+ and AQ+.
 */
const CALLERS = [1.2, 5];

const TRIALS = 10_000;
/** The hands that an opponent can hold. */
const UNSEEN_HOLDINGS = 1225;

/** A huge raise wins the pot as it is, or meets a very strong hand. */
function valueOfHuge({ hole, spot }: Question, added: number, width: number): number {
  const risked = Math.min(added, spot.stack);
  const top = width / Math.min(100, risked);
  const callers = without(
    Float64Array.from(allInOrder().strength, (strength) => +(strength > 1 - top)),
    hole,
  );
  const called = 1 - (1 - sumOf(callers) / UNSEEN_HOLDINGS) ** spot.opponents;
  const ifCalled = equityAgainst(hole, [], [callers], TRIALS) * (spot.pot + 2 * risked) - risked;
  return (1 - called) * spot.pot + called * ifCalled;
}

/**
 * The shark's value for an opening hand grows as the square of how far inside its range it is, so it is nearly flat at
 * the edge. Outside, the loss grows in step with the distance, and near the edge the gain does too.
 */
function withFullGain(option: Option, { spot, own }: Question): Option {
  const { motive, value } = option;
  const isByRule = motive === 'open' && spot.toCall > 0 && spot.stack + own.bet > SHORT_BLINDS;
  return isByRule && value > 0 ? { ...option, value: Math.max(value, Math.sqrt(value / 2)) } : option;
}

/** `added` is the big blinds of the player's own raise, if that is to be valued. */
export function withOtherOpenings(given: readonly Option[], question: Question, added?: number): Option[] {
  const { spot, hand } = question;
  const options = given.map((option) => withFullGain(option, question));
  const raises = options.filter(({ kind }) => kind === 'raise').sort((a, b) => a.added - b.added);
  if (raises.length === 0) return options;
  const [usual] = raises;
  const isFirstLimp = !spot.invested && !hand.players.some(({ entered }) => entered);
  const limp = Math.max(-spot.toCall, usual.value / 2 - LIMP_COST);
  const valued = options.map((option) =>
    option.kind === 'passive' && isFirstLimp ? { ...option, value: limp } : option,
  );
  if (added === undefined || raises.some((raise) => Math.abs(raise.added - added) < 1e-9)) return valued;

  const oversized = usual.value - OVERSIZE_COST * Math.max(0, added - usual.added - 1);
  const value =
    isHuge(spot, added) && added > usual.added
      ? Math.min(usual.value, ...CALLERS.map((width) => valueOfHuge(question, added, width)))
      : oversized;
  return [...valued, { ...usual, added, value, frequency: 0 }];
}
