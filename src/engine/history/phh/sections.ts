import { parse, TomlError } from 'smol-toml';
import { LineError } from '../text';

/** One hand's text, cut out so that a fault in it spares the others. */
export interface Section {
  name: string | null;
  /** The line on which `lines` start, from 1. */
  line: number;
  lines: string[];
}

const HEADER = /^\[\s*(?:([\w-]+)|"([^"]*)"|'([^']*)')\s*\]\s*(?:#.*)?$/;
const FIELD = /^["']?[\w-]+["']?\s*=/;

/**
 * Cuts a `.phhs` file at its table headers. A `.phh` file is one section with no name. Whatever stands above
 * the first field or header, such as a title, is passed over.
 */
export function splitSections(text: string): Section[] {
  const sections: Section[] = [];
  let current: Section | undefined;
  let previous = '';
  text.split('\n').forEach((line, index) => {
    // Inside an array that runs over several lines, `[1]` is a value; `[_notes]` belongs to its hand.
    const header = /[[,]\s*$/.test(previous) && !previous.startsWith('#') ? null : HEADER.exec(line);
    const name = header && (header[1] ?? header[2] ?? header[3]);
    if (name !== null && !name.startsWith('_'))
      sections.push((current = { name, line: index + 1, lines: [''] }));
    else if (current) current.lines.push(line);
    else if (FIELD.test(line)) sections.push((current = { name: null, line: index + 1, lines: [line] }));
    if (current && line) previous = line;
  });
  return sections;
}

export function parseSection({ lines }: Section): Record<string, unknown> {
  try {
    return parse(lines.join('\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new LineError(`${error.message.split('\n')[0]}.`, error.line - 1);
  }
}

/** The line within a section that holds the `index`th action, or 0 where it cannot be told. */
export function lineOfAction({ lines }: Section, index: number): number {
  const first = lines.findIndex((line) => /^actions\s*=/.test(line));
  for (let line = first, seen = 0; line >= 0 && line < lines.length; line++) {
    seen += (lines[line].match(/"[^"]*"|'[^']*'|#.*/g) ?? []).filter((text) => text[0] !== '#').length;
    if (seen > index) return line;
  }
  return 0;
}
