import { refuse } from '../checks';
import { PokerError } from '../errors';

/** The longest history that is read, in characters. */
export const MAX_HISTORY_LENGTH = 100_000_000;

export function checkHistory(text: string): void {
  if (typeof text !== 'string') refuse('A hand history', 'a string', text);
  if (text.length > MAX_HISTORY_LENGTH) {
    const message = `The history has ${text.length} characters; the limit is ${MAX_HISTORY_LENGTH}. Split the file.`;
    throw new PokerError('input-too-large', message);
  }
}

/** A line, without what editors, mail and forums put around it. */
export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** Where it ends in the whole text. */
  end: number;
}

/** With `quoted`, the `>` marks of mail are taken off too. */
export function* linesOf(text: string, quoted = true): Generator<Line, void> {
  const breaks = /\r{0,2}\n|\r|$/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    breaks.lastIndex = start;
    const { index, 0: found } = breaks.exec(text)!;
    const line = text
      .slice(start, index)
      .trim()
      .replace(/^>[>\s]*/, (marks) => (quoted ? '' : marks));
    start = index + found.length;
    // A code fence, or the mark with which old editors end a file.
    yield { text: line.startsWith('```') || line === '\u001a' ? '' : line, number, end: start };
  }
}

/** One hand's text, cut out so that a fault in it spares the others. */
export interface Section {
  /** The line on which `lines` start, from 1. */
  line: number;
  lines: string[];
  /** Where it ends in the whole text. */
  end: number;
}

/** Spaces that a web page made unbreakable, outside quotes. */
export const withPlainSpaces = (line: string): string =>
  line.includes('\u00a0')
    ? line.replace(/("(?:[^"\\]|\\.)*"?|'[^']*'?)|\u00a0/g, (_, quoted?: string) => quoted ?? ' ')
    : line;

/** Writes as escapes the characters that an editor may take for a line's end, or not show at all. */
export const escapeUnseen = (json: string): string =>
  json.replace(
    /[\u007f-\u009f\u2028\u2029\ufeff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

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

  constructor(message: string, offset: number, code: PokerError['code'] = 'invalid-history') {
    super(code, message);
    this.offset = offset;
  }
}

export function fault(message: string): never {
  throw new PokerError('invalid-history', message);
}
