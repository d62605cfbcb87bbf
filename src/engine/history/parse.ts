import { PokerError } from '../errors';
import { readPhhHand } from './phh/read';
import { splitSections } from './phh/sections';
import type { HandRecord } from './record';
import { cleanText, LineError, type HistoryProblem } from './text';

/** The hands that were read, and what was wrong with the rest. */
export interface ParsedHistory {
  hands: HandRecord[];
  problems: HistoryProblem[];
}

/** Reads a `.phh` or `.phhs` text. A hand that is broken or unsupported becomes a problem; the rest load. */
export function parseHandHistory(text: string): ParsedHistory {
  const hands: HandRecord[] = [];
  const problems: HistoryProblem[] = [];
  const sections = splitSections(cleanText(text));
  if (sections.length === 0) {
    const message = 'No hand was found. A PHH hand has lines such as variant = "NT".';
    problems.push({ line: 1, code: 'invalid-history', message });
  }
  for (const section of sections) {
    try {
      hands.push(readPhhHand(section));
    } catch (error) {
      if (!(error instanceof PokerError)) throw error;
      const line = section.line + (error instanceof LineError ? error.offset : 0);
      problems.push({ line, code: error.code, message: error.message });
    }
  }
  return { hands, problems };
}
