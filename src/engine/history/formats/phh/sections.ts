import { parse, TomlError } from 'smol-toml';
import { addLine, emptySection, LineError, linesOf, withPlainSpaces, type Section } from '../../text';
import { checkEscapeCount, checkValueCount } from '../../values';

/** `name` is that of its table in a `.phhs` file. */
export interface PhhSection extends Section {
  name: string | null;
}

const HEADER = /^\[\s*(?:([\w-]+)|"([^"]*)"|'([^']*)')\s*\]\s*(?:#.*)?$/;
const FIELD = /^["']?[\w-]+["']?\s*=/;

/**
 * Cuts a `.phhs` file at its table headers. A `.phh` file is one section with no name. Whatever stands above
 * the first field or header, such as a title, is passed over.
 */
export function* splitPhh(text: string): Generator<PhhSection, void> {
  let current: PhhSection | undefined;
  let previous = '';
  for (const { text: raw, number, end } of linesOf(text)) {
    const line = withPlainSpaces(raw);
    // Inside an array that runs over several lines, `[1]` is a value; `[_notes]` belongs to its hand.
    const header = /[[,]$/.test(previous.slice(-1)) && !previous.startsWith('#') ? null : HEADER.exec(line);
    const name = header && (header[1] ?? header[2] ?? header[3]);
    const starts = name !== null && !name.startsWith('_');
    if (starts) {
      if (current) yield current;
      current = { name, ...emptySection() };
    } else if (!current && FIELD.test(line)) current = { name: null, ...emptySection() };
    if (current) addLine(current, starts ? '' : line, number, end);
    if (current && line) previous = line;
  }
  if (current) yield current;
}

export function parseSection({ lines }: Section): Record<string, unknown> {
  const text = lines.join('\n');
  checkValueCount(text);
  checkEscapeCount(text);
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new LineError(`${error.message.split('\n')[0]}.`, error.line - 1);
  }
}

/** The line within a section that holds the `index`th action, or 0 where it cannot be told. */
export function lineOfAction({ lines }: Section, index: number): number {
  const first = lines.findIndex((line) => /^actions\s*=/.test(line));
  for (let line = first, seen = 0; line >= 0 && line < lines.length; line++) {
    for (const [text] of lines[line].matchAll(/"[^"]*"|'[^']*'|#.*/g))
      if (text[0] !== '#' && ++seen > index) return line;
  }
  return 0;
}
