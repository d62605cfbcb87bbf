/** How figures are written in a bot's reasoning. */

export const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

/** A bot's own score for a hand. It is no measured chance, so it is not written as a percentage. */
export const rating = (worth: number): string => `rated ${Math.round(worth * 100)} out of 100`;
