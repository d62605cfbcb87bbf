import { refuse } from '../checks';
import { PokerError } from '../errors';

/** The longest history that is read, in characters. */
export const MAX_HISTORY_LENGTH = 100_000_000;

/** Undoes what editors, mail and word processors do to a text, keeping its line numbers. */
export function cleanText(text: string): string {
  if (typeof text !== 'string') refuse('A hand history', 'a string', text);
  if (text.length > MAX_HISTORY_LENGTH) {
    const message = `The history has ${text.length} characters; the limit is ${MAX_HISTORY_LENGTH}. Split the file.`;
    throw new PokerError('input-too-large', message);
  }
  return text
    .replace(/^\ufeff/gm, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t\u00a0]+/gm, '')
    .replace(/^```.*/gm, '')
    .replace(/("[^"\n]*"|'[^'\n]*')|\u00a0/g, (_, quoted?: string) => quoted ?? ' ');
}

/** A hand that could not be read. */
export interface HistoryProblem {
  /** The line of the fault, or of the start of its hand; from 1. */
  line: number;
  code: PokerError['code'];
  message: string;
}

/** A fault at a known line within a hand's own text, counted from 0. */
export class LineError extends PokerError {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super('invalid-history', message);
    this.offset = offset;
  }
}
