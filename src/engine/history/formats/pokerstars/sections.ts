import { addLine, emptySection, linesOf, type Section } from '../../text';

/** Other sites' headers count too, so that their hands are reported if they cannot be read, and not passed over. */
const HEADER =
  /^(?:\[\w+\] ?)?(?:PokerStars[\w. ]{0,30}?|[\w ]{0,30}?) ?(?:Hand|Game) #[\w-]+(?:: +[^:]|:$| -).{12}/i;
const TABLE = /^Table ['‘’"].*\d-max/;

/** Nothing that a site writes is this long, so the rest of such a line is chat. */
const LONGEST_LINE = 10_000;

/** Without the marks of a quotation in mail, and with every kind of space as a plain one. */
const plain = (line: string, quoted: boolean) =>
  (quoted ? line.replace(/^[>\s]+/, '') : line).slice(0, LONGEST_LINE).replace(/[\u00a0\u202f\t]/g, ' ');

export function startsHand(line: string): boolean {
  if (!line.includes('#')) return false;
  const text = plain(line.slice(0, 400), true);
  return HEADER.test(text) && text.includes('(') && !/ said, |: (shows|folds) \[/.test(text);
}

/** Lines that must belong to the next hand when they come after a summary. */
const FRESH = /^Table ['‘’"]| in chips[,)]|^\*{3} ?[A-Z3-7]/;
const SEAT = /^Seat \d+: (.+?) \([^()]* in chips/;

/** Cuts a text at each hand's first line. A hand whose first line is damaged still starts apart from the one before. */
export function* splitPokerStars(text: string): Generator<Section, void> {
  let current: Section | undefined;
  let names: string[] = [];
  let [quoted, hasTable, summed] = [false, false, false];
  for (const { text: raw, number, end } of linesOf(text, false)) {
    const byPlayer =
      !summed && names.some((name) => raw.startsWith(`${name}: `) || raw.startsWith(`${name} collected `));
    const header = !byPlayer && startsHand(raw);
    if (header) quoted = raw.startsWith('>');
    const line = plain(raw, quoted);
    const start = line.slice(0, 400);
    const table: boolean = !byPlayer && TABLE.test(start);
    const stray: boolean = summed && FRESH.test(start) && !start.includes(' said, ');
    if (header || stray || (table && (hasTable || !current))) {
      if (current) yield current;
      current = emptySection();
      [names, hasTable, summed] = [[], false, false];
    }
    hasTable ||= table;
    summed ||= /^\*{3} ?SUMMARY/i.test(start);
    const name = names.length < 10 && SEAT.exec(start)?.[1];
    if (name) names.push(name);
    if (current) addLine(current, line, number, end);
  }
  if (current) yield current;
}
