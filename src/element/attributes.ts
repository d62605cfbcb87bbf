import type { PokerTableProps } from '../components/poker-table/poker-table';
import { PokerError, quote } from '../engine/errors';
import { likelySpelling } from '../engine/spelling';

/** A number where the text is one. Otherwise the text itself, so that the table's message can name it. */
const number = (text: string) => (text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text);
const on = (text: string) => text !== 'false';
const word = (text: string) => text.trim();
const seats = (text: string) =>
  text.split(',').map((seat) => (['', 'empty', 'null'].includes(seat.trim()) ? null : seat.trim()));

/** By attribute, how to read it. Its prop has the same name in camel case. */
const READERS: Record<string, (text: string) => unknown> = {
  seats,
  variant: word,
  betting: word,
  delay: word,
  persist: word,
  'bot-strategy': word,
  seed: number,
  'small-blind': number,
  'big-blind': number,
  ante: number,
  stack: number,
  speed: number,
  'timer-seconds': number,
  'timer-human': number,
  'time-bank': number,
  'four-color': on,
  'in-big-blinds': on,
  'show-setup': on,
  'run-when-hidden': on,
  reveal: on,
  sound: on,
};

export const ATTRIBUTES = Object.keys(READERS);

/** An element may carry any attribute, so only one that is nearly one of the kit's is taken for a mistake. */
export function misspeltAttributes(element: Element): PokerError[] {
  const known = [...ATTRIBUTES, 'theme'];
  return element.getAttributeNames().flatMap((name) => {
    const likely = known.includes(name) ? undefined : likelySpelling(name, known);
    const message = `${quote(name)} is not an attribute of <poker-table>, and is ignored. Did you mean ${quote(likely)}?`;
    return likely ? new PokerError('invalid-option', message) : [];
  });
}

export function propsFrom(element: Element): PokerTableProps {
  const read = ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name): [string, unknown] => [
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    READERS[name](element.getAttribute(name)!),
  ]);
  const { timerSeconds: seconds, timerHuman: human, timeBank, ...props } = Object.fromEntries(read);
  return { timer: { seconds, human, timeBank }, ...props } as PokerTableProps;
}
