/** Each use of chance has a stream of its own, so that a seed deals the same cards whatever the bots do. */
export const STREAMS = { button: 1, shuffle: 2, decision: 3, delay: 4 } as const;
