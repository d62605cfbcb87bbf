import type { PokerTableProps } from '../components/poker-table/poker-table';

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

export function propsFrom(element: Element): PokerTableProps {
  const read = ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name): [string, unknown] => [
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    READERS[name](element.getAttribute(name)!),
  ]);
  const { timerSeconds: seconds, timerHuman: human, timeBank, ...props } = Object.fromEntries(read);
  return { timer: { seconds, human, timeBank }, ...props } as PokerTableProps;
}
