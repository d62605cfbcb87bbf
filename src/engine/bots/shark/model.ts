/**
 * What an opponent is likely to do in a spot. Each habit starts as a sound player's, and is then moved, in log-odds,
 * by a few weights that are learned from what this opponent does. A weight is a Gaussian belief, updated as a Kalman
 * filter would: early evidence moves it a little, and it settles as evidence grows.
 */
import { isHuge, type Spot, type SeenMove } from './public-hand';

/** By feature, a weight's mean and variance. */
export type Reads = Record<string, [mean: number, variance: number]>;

/**
 * Something that a player does with some chance.
 * - `fold`: folds to a bet.
 * - `raise`: bets or raises, given that they do not fold.
 * - `huge` and `bluff`: a bet or raise of theirs is far larger than the pot, or is made with a weak hand.
 * - `strong`: the hand that they bet is in the better half of those that the other habits predict. This corrects
 *   the errors of those habits.
 */
export type Habit = 'fold' | 'raise' | 'huge' | 'bluff' | 'strong';

const START_VARIANCE = 0.3;
/** No belief gets firmer than this, so that a player who changes gear is followed. */
const LEAST_VARIANCE = 0.004;

/** The share of hands that a sound player raises first in, by how many are still to act. */
export const openingFrequency = ({ behind, headsUp }: Spot): number =>
  headsUp ? 0.82 : ([0.25, 0.33, 0.4, 0.27, 0.205, 0.165, 0.14, 0.12][behind] ?? 0.11);

const oddsOf = ({ toCall, pot }: Spot) => toCall / (pot + toCall);
const isCommitting = ({ toCall, stack }: Spot) => toCall > stack * 0.4;

function usualPreflop(habit: Habit, spot: Spot): number {
  const { raises, toCall, entered, invested, behind, headsUp, stack } = spot;
  if (habit === 'strong') return 0.5;
  if (habit === 'huge') return stack <= 15 ? 0.9 : raises > 1 ? 0.25 : 0.06;
  if (habit === 'bluff') return raises === 0 ? 0.04 : raises === 1 ? 0.16 : 0.1;
  if (raises === 0) {
    const opens = Math.min(0.85, openingFrequency(spot) * (stack <= 10 && headsUp ? 0.72 : 1));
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
  if (habit === 'strong') return [name, `${name}${facing}`, `${name}${pot > 25 ? 'big' : 'low'}`];
  if (habit === 'bluff' || habit === 'huge') return [name, `${name}${facing}`];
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
  const shift = featuresOf(habit, spot).reduce((sum, name) => sum + (reads[name]?.[0] ?? 0), 0);
  return 1 / (1 + ((1 - usual) / usual) * Math.exp(-shift));
}

/** Takes one observation into `reads`. */
export function observe(reads: Reads, habit: Habit, spot: Spot, happened: boolean): void {
  const chance = chanceOf(reads, habit, spot);
  if (chance === 0) return;
  const names = featuresOf(habit, spot);
  const weights = names.map((name) => reads[name] ?? [0, START_VARIANCE]);
  const information = chance * (1 - chance);
  const spread = 1 + information * weights.reduce((sum, [, variance]) => sum + variance, 0);
  const tidy = (value: number) => Math.round(value * 1e5) / 1e5;
  weights.forEach(([mean, variance], i) => {
    const firmer = Math.max(LEAST_VARIANCE, variance - (variance ** 2 * information) / spread);
    reads[names[i]] = [tidy(mean + (variance * (+happened - chance)) / spread), tidy(firmer)];
  });
}

export function observeMove(reads: Reads, { spot, kind, huge }: SeenMove): void {
  observe(reads, 'fold', spot, kind === 'fold');
  if (kind !== 'fold') observe(reads, 'raise', spot, kind === 'raise');
  if (kind === 'raise' && isHuge(spot, spot.stack)) observe(reads, 'huge', spot, huge);
}
