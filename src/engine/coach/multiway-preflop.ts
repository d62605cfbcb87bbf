/**
 * Before the flop, with three or more in. The shark values only the moves that it might make, so the others are valued
 * here: a limp, and a raise of the player's own size.
 */
import { sumOf, times } from '../bots/baseline/vectors';
import { weighMultiway } from '../bots/shark/multiway';
import type { Option, Situation } from '../bots/shark/options';
import { isHuge } from '../bots/shark/public-hand';
import { equityAgainst } from '../bots/shark/range-equity';
import { SHORT_BLINDS } from '../bots/shark/short-stack';
import { allInOrder } from '../bots/shark/starting-order';
import { without } from '../ranges/holdings';

/** A first limp keeps half of what a raise wins or loses, and gives up this many big blinds besides. */
const LIMP_COST = 0.2;
/** A raise may be one big blind over the usual size. Each big blind beyond that costs this much. */
const OVERSIZE_COST = 0.1;
/**
 * A huge raise is valued against tight callers and against loose ones, and the worse result counts. These are the shares
 * of all hands that call 100 big blinds: about KK+ and AKs, and 99+ and AQ+. Twice as many call half as much.
 */
const CALLERS = [0.012, 0.05];

const TRIALS = 10_000;

/** A huge raise wins the pot as it is, or meets a very strong hand. */
function valueOfHuge({ hole, spot, rivals }: Situation, added: number, share: number): number {
  const risked = Math.min(added, spot.stack);
  const top = share * Math.max(1, 100 / risked);
  const callers = without(
    Float64Array.from(allInOrder().strength, (strength) => +(strength > 1 - top)),
    hole,
  );
  const allFold = rivals.reduce(
    (chance, { range }) => chance * (1 - sumOf(times(range, callers)) / sumOf(range)),
    1,
  );
  const ifCalled =
    equityAgainst(hole, [], [callers], TRIALS) * (spot.pot + 2 * risked - spot.toCall) - risked;
  return allFold * spot.pot + (1 - allFold) * ifCalled;
}

/**
 * The shark's rule gives almost no value to a hand that is only a little better than the worst that it opens, so a
 * fold of that hand would seem free. This lifts small values: 0.1 becomes 0.22, and 0.5 and more stay as they are.
 */
function withFullGain(option: Option, { spot, own }: Situation): Option {
  const { motive, value } = option;
  const isByRule = motive === 'open' && spot.toCall > 0 && spot.stack + own.bet > SHORT_BLINDS;
  return isByRule && value > 0 ? { ...option, value: Math.max(value, Math.sqrt(value / 2)) } : option;
}

/** The shark takes something off every raise, for the betting that follows. None follows an all-in. */
function withFullAllIn(option: Option, { spot }: Situation): Option {
  const isAllIn = option.kind === 'raise' && option.added >= spot.stack;
  return isAllIn ? { ...option, value: option.value + (option.margin ?? 0) } : { ...option, margin: 0 };
}

function ownRaise(usual: Option, situation: Situation, added: number): Option {
  const { spot } = situation;
  const own = { ...usual, added, frequency: 0, margin: 0 };
  if (isHuge(spot, added) && added > usual.added)
    return {
      ...own,
      value: Math.min(usual.value, ...CALLERS.map((share) => valueOfHuge(situation, added, share))),
    };
  const weighed = weighMultiway({ ...situation, also: [added] }).find((option) => option.added === added);
  return {
    ...own,
    value: weighed?.value ?? usual.value - OVERSIZE_COST * Math.max(0, added - usual.added - 1),
  };
}

/** `added` is the big blinds of the player's own raise, if that is to be valued. */
export function weighBeforeFlop(situation: Situation, added?: number): Option[] {
  const { spot, hand } = situation;
  const options = weighMultiway(situation).map((option) =>
    withFullAllIn(withFullGain(option, situation), situation),
  );
  const raises = options.filter(({ kind }) => kind === 'raise').sort((a, b) => a.added - b.added);
  if (raises.length === 0) return options;
  const [usual] = raises;
  const isFirstLimp = !spot.invested && !hand.players.some(({ entered }) => entered);
  const limp = usual.value / 2 - LIMP_COST;
  const valued = options.map((option) =>
    option.kind === 'passive' && isFirstLimp ? { ...option, value: limp } : option,
  );
  const isListed = added === undefined || raises.some((raise) => Math.abs(raise.added - added) < 1e-9);
  return isListed ? valued : [...valued, ownRaise(usual, situation, added)];
}
