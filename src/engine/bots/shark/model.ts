/** What an opponent is likely to do while several players are in a pot: rules of thumb, moved by what has been seen. */
import { shifted, shiftOf, update, type Reads } from '../reads/beliefs';
import { isHuge, type Spot, type SeenMove } from './public-hand';

/**
 * Something that a player does with some chance.
 * - `fold`: folds to a bet.
 * - `raise`: bets or raises, given that they do not fold.
 * - `huge` and `bluff`: a bet or raise of theirs is far larger than the pot, or is made with a weak hand.
 * - `strong`: the hand that they bet is in the better half of those that the other habits predict. This corrects
 *   the errors of those habits.
 */
export type Habit = 'fold' | 'raise' | 'huge' | 'bluff' | 'strong';

/** The share of hands that a sound player raises first in, by how many are still to act. */
export const openingFrequency = ({ behind, headsUp }: Spot): number =>
  headsUp ? 0.82 : ([0.25, 0.33, 0.4, 0.27, 0.205, 0.165, 0.14, 0.12][behind] ?? 0.11);

const oddsOf = ({ toCall, pot }: Spot) => toCall / (pot + toCall);
const isCommitting = ({ toCall, stack }: Spot) => toCall > stack * 0.4;

function usualPreflop(habit: Habit, spot: Spot): number {
  const { raises, toCall, entered, invested, behind, headsUp, stack } = spot;
  if (habit === 'strong') return 0.5;
  // All-in is the usual raise with 20 big blinds, and has become rare by 40.
  if (habit === 'huge')
    return stack <= 20 ? 0.9 : raises > 1 ? 0.25 : Math.max(0.06, 0.9 * (20 / stack) ** 3.5);
  if (habit === 'bluff') return raises === 0 ? 0.04 : raises === 1 ? 0.16 : 0.1;
  if (raises === 0) {
    // Under ten big blinds, the shorter the stack, the more hands go all-in.
    const short = headsUp ? 0 : Math.max(0, 1.1 / stack - 0.11);
    const opens = Math.min(0.85, openingFrequency(spot) * (stack <= 10 && headsUp ? 0.72 : 1) + short);
    const limps = stack <= 10 ? 0.02 : invested ? (headsUp ? 0.06 : 0.2) : 0.025;
    return toCall === 0 ? 0.3 : habit === 'fold' ? 1 - opens - limps : opens / (opens + limps);
  }
  const closing = invested && behind === 0;
  if (habit === 'raise') return entered ? (raises > 2 ? 0.45 : 0.2) : closing ? 0.22 : 0.48;
  const [stays, usualOdds] = entered
    ? [0.55, 0.32]
    : raises > 1
      ? [0.045, 0.4]
      : closing
        ? [headsUp ? 0.7 : 0.52, 0.28]
        : [invested ? 0.18 : 0.13, 0.38];
  const depth = isCommitting(spot) ? Math.min(1.6, (10 / toCall) ** 0.45) * (entered ? 2 : 1.5) : 1;
  return 1 - Math.min(0.95, stays * Math.min(1.7, (usualOdds / oddsOf(spot)) ** 1.8) * depth);
}

function usualPostflop(habit: Habit, spot: Spot): number {
  const { street, raises, toCall, opponents, lead, inPosition, pot, stack } = spot;
  if (habit === 'strong') return 0.55;
  if (habit === 'huge') return stack > pot * 1.3 ? 0.08 : 0.5;
  if (habit === 'bluff')
    return [0.38, 0.32, 0.26][street - 1] * (raises > 0 ? 0.7 : 1) * (opponents > 1 ? 0.75 : 1);
  if (habit === 'fold') {
    // A little more than the share at which a bluff breaks even.
    const even = toCall / Math.max(pot, toCall * 1.01);
    return 1 - (1 - Math.min(0.97, even * 0.92 + 0.05)) / opponents ** 0.3;
  }
  if (raises > 0) return raises > 1 ? 0.14 : 0.17;
  const bets =
    lead === 'waiting' ? 0.1 : lead === 'own' ? (inPosition ? 0.58 : 0.44) : inPosition ? 0.42 : 0.32;
  return bets / opponents ** 0.4;
}

/** The broadest feature is shared by many spots, so what is learned in one informs the others. */
function featuresOf(habit: Habit, spot: Spot): string[] {
  const { street, raises, toCall, pot, lead, entered, headsUp } = spot;
  const facing = Math.min(2, raises);
  const name = `${habit}${street === 0 ? 'Pre' : ''}`;
  const sized = spot.size ? [`${name}${spot.size}`] : [];
  if (habit === 'strong') return [name, `${name}${facing}`, `${name}${pot > 25 ? 'big' : 'low'}`, ...sized];
  if (habit === 'bluff') return [name, `${name}${facing}`, ...sized];
  if (habit === 'huge') return [name, `${name}${facing}`];
  if (street === 0) {
    const size = isCommitting(spot) ? 'all' : toCall === 0 ? 'free' : '';
    return [
      name,
      `${name}${facing}${size}`,
      `${name}${facing}${size}${entered ? 'in' : spot.invested ? 'blind' : ''}${headsUp ? 'HU' : ''}`,
    ];
  }
  const size =
    toCall === 0
      ? lead
      : toCall < pot * 0.31
        ? 'small'
        : toCall < pot * 0.57
          ? 'large'
          : toCall < pot * 0.8
            ? 'over'
            : 'all';
  const stakes = pot - toCall > 30 ? 'big' : pot - toCall > 9 ? 'built' : 'low';
  return [
    name,
    `${name}${facing}street${street}`,
    `${name}${size}`,
    `${name}${Math.min(1, raises)}${stakes}`,
  ];
}

/** The chance of a habit in a spot. */
export function chanceOf(reads: Reads, habit: Habit, spot: Spot): number {
  if (habit === 'fold' ? spot.toCall === 0 : habit === 'raise' && spot.toCall >= spot.stack) return 0;
  const usual = Math.min(
    0.99,
    Math.max(0.01, (spot.street === 0 ? usualPreflop : usualPostflop)(habit, spot)),
  );
  return shifted(usual, shiftOf(reads, featuresOf(habit, spot)));
}

/** Takes one observation into `reads`. */
export function observe(reads: Reads, habit: Habit, spot: Spot, happened: boolean): void {
  const chance = chanceOf(reads, habit, spot);
  if (chance > 0) update(reads, featuresOf(habit, spot), chance, +happened);
}

export function observeHabits(reads: Reads, { spot, kind, huge }: SeenMove): void {
  observe(reads, 'fold', spot, kind === 'fold');
  if (kind !== 'fold') observe(reads, 'raise', spot, kind === 'raise');
  if (kind === 'raise' && isHuge(spot, spot.stack)) observe(reads, 'huge', spot, huge);
}
