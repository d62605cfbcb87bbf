import { PokerError } from '../../errors';
import type { HandRecord } from '../record';
import { checkHistory, checkLineCount, LineError, linesOf, type HistoryProblem, type Section } from '../text';
import { readOhhHand, splitOhh } from './ohh/read';
import { readPhhHand } from './phh/read';
import { splitPhh } from './phh/sections';
import { readPokerStarsHand } from './pokerstars/read';
import { splitPokerStars, startsHand } from './pokerstars/sections';

/** The hands that were read, and what was wrong with the rest. */
export interface ParsedHistory {
  hands: HandRecord[];
  problems: HistoryProblem[];
}

/** One hand or one problem, and how much of the text has been read. With neither, it only tells of progress. */
export interface HistoryStep {
  hand?: HandRecord;
  problem?: HistoryProblem;
  end: number;
}

/**
 * The most hands in one file. Broken ones count too: a problem takes far more memory than the few characters that can
 * cause it.
 */
const MOST_HANDS = 500_000;

function readOne<S extends Section>(section: S, read: (section: S) => HandRecord): HistoryStep {
  const { numbers, end } = section;
  try {
    checkLineCount(section);
    return { hand: read(section), end };
  } catch (error) {
    if (!(error instanceof PokerError)) throw error;
    const line = numbers[error instanceof LineError ? error.offset : 0] ?? numbers[0];
    return { problem: { line, code: error.code, message: error.message }, end };
  }
}

function* readEach<S extends Section>(
  sections: Iterable<S>,
  read: (section: S) => HandRecord,
): Generator<HistoryStep, void> {
  let count = 0;
  for (const section of sections) {
    if (++count > MOST_HANDS) {
      const message = `The history goes past the limit of ${MOST_HANDS} hands here, so the rest is not read. Split the file.`;
      yield {
        problem: { line: section.numbers[0], code: 'input-too-large', message },
        end: section.end,
      };
      return;
    }
    yield readOne(section, read);
  }
}

const PHH_FIELD = /^["']?(variant|antes|actions|starting_stacks)["']?\s*=/;
const LINES_PER_STEP = 20_000;

/** `parseHandHistory`, a hand at a time. The first line that is plainly of one format settles which it is. */
export function* parseInSteps(text: string): Generator<HistoryStep, void> {
  checkHistory(text);
  let seen = 0;
  for (const line of linesOf(text)) {
    if (PHH_FIELD.test(line.text)) return yield* readEach(splitPhh(text), readPhhHand);
    if (startsHand(line.text)) return yield* readEach(splitPokerStars(text), readPokerStarsHand);
    if (/"ohh"\s*:/.test(line.text)) return yield* readEach(splitOhh(text), readOhhHand);
    if (++seen % LINES_PER_STEP === 0) yield { end: 0 };
  }
  const message =
    'No hand was found. A hand starts with "PokerStars Hand #", or is JSON with an "ohh" field, or is PHH with a line such as variant = "NT".';
  yield { problem: { line: 1, code: 'invalid-history', message }, end: text.length };
}

/**
 * Reads PHH, PokerStars text or Open Hand History JSON, whichever it is. A hand that is broken or unsupported
 * becomes a problem; the rest load.
 */
export function parseHandHistory(text: string): ParsedHistory {
  const parsed: ParsedHistory = { hands: [], problems: [] };
  for (const { hand, problem } of parseInSteps(text)) {
    if (hand) parsed.hands.push(hand);
    if (problem) parsed.problems.push(problem);
  }
  return parsed;
}
