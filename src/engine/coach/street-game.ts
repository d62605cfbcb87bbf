/** Writes the present street as a spot for the solver, with the bets that were really made among its sizes. */
import { isAggressive } from '../hand/move';
import type { Move } from '../hand/types';
import { STREETS } from '../solver/spot';
import type { BetSize, Spot } from '../solver/types';
import type { TurnView } from './turn';

/** One street's sizes. */
interface Sizes {
  bets: number[];
  raises: BetSize[];
}

const RIVER: Sizes = { bets: [0.33, 0.67, 1.25], raises: [0.7, 'all-in'] };
const TWO_BETS: Sizes = { bets: [0.33, 0.75], raises: [0.9] };

/** The sizes of a street and of those after it, from the richest game to the smallest. */
const GAMES_BEFORE_THE_RIVER: [now: Sizes, later: Sizes][] = [
  [TWO_BETS, { bets: [0.5, 1.2], raises: [1] }],
  [TWO_BETS, { bets: [0.75], raises: [1] }],
  [TWO_BETS, { bets: [0.75], raises: ['all-in'] }],
  [TWO_BETS, { bets: [0.75], raises: [] }],
  [
    { bets: [0.67], raises: [1.2] },
    { bets: [0.75], raises: [] },
  ],
];

/** A first bet may be all-in up to this many pots, and any bet that is this share of the stack becomes all-in. */
const DEEPEST_ALL_IN = 2.5;
const COMMITTING = 0.7;
/** A raise may be all-in up to this many of the street's first pots. */
const DEEPEST_RAISE = 8;

/** Between these shares of the pot, a bet that was made is taken to be the player's only size. */
const ORDINARY = { least: 0.25, most: 1.5 };

type Betting = Pick<Spot, 'pot' | 'stack' | 'bets' | 'raises' | 'minBet'>;

/** The street's moves so far, with no amount above the shorter stack. */
function movesOf({ log, street }: TurnView, stack: number): Move[] {
  return log.flatMap((event): Move | [] => {
    if (event.type !== 'action' || event.street !== street) return [];
    const { action, amount } = event;
    return isAggressive(action) ? { action, amount: Math.min(stack, amount) } : { action };
  });
}

/** Each bet or raise as the solver's size: what it adds over the last, as a share of the pot after a call. */
function sizesOf(totals: readonly number[], pot: number, stack: number): BetSize[] {
  return totals.map((total, at) => {
    const before = totals[at - 1] ?? 0;
    return total >= stack ? 'all-in' : (total - before) / (pot + 2 * before);
  });
}

/**
 * The games that could stand for this street, the richest first, and the moves that lead to the decision in each.
 * `amount` is a bet or raise that the decision must have.
 */
export function streetGames(view: TurnView, amount?: number): { games: Betting[]; moves: Move[] } {
  const { pot, board, bigBlind } = view;
  const live = view.seats.filter((seat) => seat?.state === 'playing' || seat?.state === 'all-in');
  const stack = Math.min(...live.map((seat) => seat!.stack + seat!.bet));
  const moves = movesOf(view, stack);
  const totals = moves.flatMap((move) => move.amount ?? []);
  const [bet, ...raises] = sizesOf(amount === undefined ? totals : [...totals, amount], pot, stack);
  const inPots = (size: BetSize) => (size === 'all-in' ? stack / pot : size);

  /** The usual sizes, less those that are within half as much again of one that must be there. */
  const beside = (needed: BetSize[], usual: BetSize[]) => [
    ...new Set([
      ...needed,
      ...usual.filter((size) =>
        needed.every((each) => Math.abs(Math.log(inPots(size) / inPots(each))) > Math.log(1.5)),
      ),
    ]),
  ];

  function betsOf({ bets }: Sizes): BetSize[] {
    const usual: BetSize[] = bets.filter((size) => size * pot < COMMITTING * stack);
    if (stack <= DEEPEST_ALL_IN * pot) usual.push('all-in');
    if (bet === undefined) return usual;
    if (totals.length === 0) return beside([bet], usual);
    return inPots(bet) >= ORDINARY.least && inPots(bet) <= ORDINARY.most ? [bet] : [bet, 0.67];
  }

  function raisesOf(sizes: Sizes): BetSize[] {
    // Beside another size, the solver might never use the raise that was made.
    if (totals.length > 1) return [...new Set(raises)];
    const isDeep = stack > DEEPEST_RAISE * pot;
    return beside(
      raises,
      sizes.raises.filter((size) => size !== 'all-in' || !isDeep),
    );
  }

  const [now, ...later] = STREETS.slice(board.length - 3);
  const byStreet = (first: BetSize[], rest: BetSize[]) =>
    Object.fromEntries([[now, first], ...later.map((street) => [street, rest] as const)]);
  const games = (later.length === 0 ? [[RIVER, RIVER]] : GAMES_BEFORE_THE_RIVER).map(([first, rest]) => ({
    pot,
    stack,
    minBet: bigBlind,
    bets: byStreet(betsOf(first), rest.bets),
    raises: byStreet(raisesOf(first), rest.raises),
  }));
  return { games, moves };
}
