/** Guards in front of the JSON and TOML parsers, which take many times a value's length in memory to build it. */
import { PokerError } from '../errors';

const MOST_VALUES = 1_000_000;
const MOST_ESCAPES = 10_000_000;

/** Where a string or comment ends, given its opening mark and the place after that. */
function endOf(text: string, mark: string, from: number): number {
  const close = mark === '#' ? '\n' : mark;
  let at = from;
  while (at < text.length && !text.startsWith(close, at)) at += mark[0] === '"' && text[at] === '\\' ? 2 : 1;
  // A string in three quotes may itself end in quotes.
  while (mark.length === 3 && text[at + 3] === mark[0]) at++;
  return at + close.length;
}

/** Refuses a hand with too many values. They are counted by the marks that open or part them, outside strings. */
export function checkValueCount(text: string): void {
  if (text.length <= MOST_VALUES) return;
  const marks = /([[{,.=])|"""|'''|["'#]/g;
  let count = 0;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    if (!found[1]) marks.lastIndex = endOf(text, found[0], marks.lastIndex);
    else if (++count > MOST_VALUES)
      throw new PokerError('input-too-large', `The hand goes past the limit of ${MOST_VALUES} values.`);
  }
}

/** The TOML parser makes a new string for each escape. */
export function checkEscapeCount(text: string): void {
  for (let at = text.indexOf('\\'), count = 0; at >= 0; at = text.indexOf('\\', at + 2)) {
    if (++count > MOST_ESCAPES)
      throw new PokerError('input-too-large', `The hand goes past the limit of ${MOST_ESCAPES} escapes.`);
  }
}
