import { expect } from 'vitest';
import { PokerError } from '../../src/engine';

/** Asserts that a call throws a PokerError with this code, whose message holds each of these words. */
export function expectRefusal(call, code, ...words) {
  let thrown;
  try {
    call();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(PokerError);
  expect(thrown.code).toBe(code);
  for (const word of words) expect(thrown.message).toContain(word);
}
