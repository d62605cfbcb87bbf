import { randomBelow, stream, type Rng } from '../rng';

const CODES = /* @__PURE__ */ Array.from({ length: 52 }, (_, code) => code);

/** The codes of a game's deck, less the cards that are already out. */
export function remainingCodes(lowestCard: number, out: readonly number[]): number[] {
  const codes = CODES.slice(lowestCard);
  return out.length === 0 ? codes : codes.filter((code) => !out.includes(code));
}

/** Takes one card at random out of `codes`: a step of Fisher-Yates, so that only dealt cards cost a draw. */
export function draw(codes: number[], rng: Rng): number {
  const index = randomBelow(rng, codes.length);
  const code = codes[index];
  codes[index] = codes[codes.length - 1];
  codes.pop();
  return code;
}

/** Every two of some cards. */
export const pairsOf = (codes: readonly number[]): number[][] =>
  codes.flatMap((a, i) => codes.slice(0, i).map((b) => [a, b]));

/** Chance that depends only on some cards, so that a sampled figure is the same whenever those cards come up. */
export function rngFromCards(codes: readonly number[]): Rng {
  const hash = codes.reduce((sum, code) => (sum * 53 + code) | 0, 0);
  return stream([1, 2, 3, 4], hash);
}
