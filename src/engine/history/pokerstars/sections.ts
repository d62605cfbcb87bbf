import { linesOf, type Section } from '../text';

/** Other sites' headers count too, so that their hands are reported if they cannot be read, and not passed over. */
const HEADER =
  /^(?:\[\w+\] ?)?(?:PokerStars[\w. ]{0,30}?|[\w ]{0,30}?) ?(?:Hand|Game) #[\w-]+(?:: +[^:]|:$| -).{12}/i;
const TABLE = /^Table ['‘’"].*\d-max/;

/** Without the marks of a quotation in mail, and with every kind of space as a plain one. */
const plain = (line: string, quoted: boolean) =>
  (quoted ? line.replace(/^[>\s]+/, '') : line).replace(/[\u00a0\u202f\t]/g, ' ');

export function startsHand(line: string): boolean {
  if (!line.includes('#')) return false;
  const text = plain(line.slice(0, 400), true);
  return HEADER.test(text) && text.includes('(') && !/ said, |: (shows|folds) \[/.test(text);
}

/** Cuts a text at each hand's first line. A hand whose first line is damaged still starts at its second. */
export function* splitPokerStars(text: string): Generator<Section, void> {
  let current: Section | undefined;
  let quoted = false;
  let hasTable = false;
  for (const { text: raw, number, end } of linesOf(text)) {
    const header = startsHand(raw);
    if (header) quoted = raw.startsWith('>');
    const line = plain(raw, quoted);
    const table: boolean = TABLE.test(line.slice(0, 400));
    if (header || (table && (hasTable || !current))) {
      if (current) yield current;
      current = { line: number, lines: [], end };
      hasTable = false;
    }
    hasTable ||= table;
    current?.lines.push(line);
    if (current) current.end = end;
  }
  if (current) yield current;
}
