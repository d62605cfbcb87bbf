import { randomBelow, type Rng } from '../rng';

/** The codes of a game's deck, less the cards that are already out. */
export function remainingCodes(lowestCard: number, out: readonly number[]): number[] {
  const codes: number[] = [];
  for (let code = lowestCard; code < 52; code++) {
    if (out.length === 0 || !out.includes(code)) codes.push(code);
  }
  return codes;
}

/** Takes one card at random out of `codes`: a step of Fisher-Yates, so that only dealt cards cost a draw. */
export function draw(codes: number[], rng: Rng): number {
  const index = randomBelow(rng, codes.length);
  const code = codes[index];
  codes[index] = codes[codes.length - 1];
  codes.pop();
  return code;
}
