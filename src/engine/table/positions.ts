/** Where the button and the blinds go from one hand to the next. */
import { nextWithChips, usualBlindSeats } from '../hand/stakes';
import type { Positions } from './state';

/** Whether `seat` comes after `from` and before `to`, going left. */
export function isBetween(seat: number, from: number, to: number, seats: number): boolean {
  const distance = (seat - from + seats) % seats;
  return distance > 0 && distance < ((to - from + seats) % seats || seats);
}

/** The positions that follow from a chosen button. */
export function positionsFrom(stacks: readonly number[], button: number): Positions {
  return { button, ...usualBlindSeats(stacks, button) };
}

/**
 * The dead-button rule. The big blind moves on one live seat, and the small blind and the button follow in its
 * tracks whether or not anyone still sits there. `stacks` has 0 for each seat that cannot play.
 */
export function nextPositions(stacks: readonly number[], last: Positions): Positions {
  const big = nextWithChips(stacks, last.big);
  const others = [...stacks.keys()].filter((seat) => stacks[seat] > 0 && seat !== big);
  if (others.length === 1) return { button: others[0], small: others[0], big };

  const small = last.big;
  // Coming out of heads-up play, or with everyone else newly seated, the button cannot go to the old small blind's seat.
  const fits = isBetween(last.small, big, small, stacks.length);
  const playing = others.filter((seat) => !isBetween(seat, last.small, small, stacks.length));
  return { button: fits && playing.length > 1 ? last.small : nextWithChips(stacks, small, -1), small, big };
}
