/** Two totals this close, as a share of the smaller, count as one move. */
const SAME_SIZE = 0.08;

export const isSameSize = (a: number, b: number): boolean =>
  Math.max(a, b) <= Math.min(a, b) * (1 + SAME_SIZE);
