/** Reads the host's `drills`. A bad drill or set is left out and named, and the rest are kept. */
import { PUSH_FOLD_BLINDS } from '../../../engine/bots/shark/options';
import {
  checkBoolean,
  checkList,
  checkObject,
  checkOneOf,
  checkText,
  isObject,
  plainCopy,
  refuse,
} from '../../../engine/checks';
import { readTurn, type TurnView } from '../../../engine/coach/turn';
import { offeredIn, readAnswers } from '../../../engine/drills/answers';
import { dealDrill, effectiveStack, type Deal } from '../../../engine/drills/deal';
import { DRILL_SET_IDS, type Drill, type Drills, type DrillSet } from '../../../engine/drills/types';
import { PokerError, quote } from '../../../engine/errors';
import { readRange } from '../../../engine/ranges/read';
import { keyFromSeed } from '../../../engine/rng';
import { sortedJson } from '../../runtime/plain-data';
import { posedView } from './table';

export type NamedDrill = Drill & { id: string };

/** A set that has been read. A ready-made one has no list. */
export interface TrainerSet {
  id: string;
  title?: string;
  list?: readonly NamedDrill[];
}

const TEXTS = { id: 200, title: 200, question: 2000, explanation: 10_000 };
const FIELDS = ['stacks', 'blinds', 'button', 'cards', 'ranges', 'moves', 'answers', 'pushOrFold'];

/** It leaves out the words, so that a drill keeps its name through an edit or a translation. */
const usualId = ({ stacks, blinds, button, cards, moves }: Drill) =>
  `drill-${keyFromSeed(sortedJson([stacks, blinds, button, cards, moves]))[0].toString(36)}`;

/** Deeper, or after the flop, the best move may be a smaller raise, for which the learner would have no button. */
function checkPushOrFold(deal: Deal, { bigBlind, street }: TurnView): void {
  const blinds = effectiveStack(deal) / bigBlind;
  if (street === 'preflop' && blinds <= PUSH_FOLD_BLINDS) return;
  const found = street === 'preflop' ? `has ${+blinds.toFixed(2)}` : `is on the ${street}`;
  const message = `pushOrFold is for ${PUSH_FOLD_BLINDS} effective big blinds or fewer before the flop, but this drill ${found}. Give it answers, or leave pushOrFold out.`;
  throw new PokerError('invalid-option', message);
}

/** Throws unless the drill can be asked. */
export function checkDrill(given: Drill): void {
  checkObject('the drill', given, [...Object.keys(TEXTS), ...FIELDS]);
  for (const [name, longest] of Object.entries(TEXTS)) {
    const text = given[name as keyof typeof TEXTS];
    if (text !== undefined) checkText(name, text, longest);
  }
  checkBoolean('pushOrFold', given.pushOrFold ?? false);
  const deal = dealDrill(given, '');
  const view = posedView(deal);
  for (const [seat, range] of readTurn(view, given.ranges).ranges?.entries() ?? [])
    if (range) readRange(`ranges[${seat}]`, range);
  const answers = readAnswers(given, offeredIn(view, given));
  if (given.pushOrFold && !answers) checkPushOrFold(deal, view);
}

function readDrill(given: Drill, earlier: readonly NamedDrill[]): NamedDrill {
  checkDrill(given);
  const drill = plainCopy('the drill', given);
  const isTaken = (id: string) => earlier.some((other) => other.id === id);
  if (drill.id && isTaken(drill.id)) refuse('id', 'a name that no earlier drill of its set has', drill.id);
  const id = drill.id ?? usualId(drill);
  return { ...drill, id: isTaken(id) ? `${id}-${earlier.length}` : id };
}

/** Says which drill or set is at fault. `where` is its place in the props. */
function leftOut(where: string, given: unknown, cause: unknown): PokerError {
  const name = isObject(given) && [given.id, given.title].find((text) => typeof text === 'string' && text);
  const code = cause instanceof PokerError ? cause.code : 'invalid-option';
  const outcome = where === 'drills' ? 'cannot be used' : 'is left out';
  const message = `${where}${name ? ` (${quote(name)})` : ''} ${outcome}: ${(cause as Error).message}`;
  return new PokerError(code, message, { cause });
}

export function readSets(drills: Drills = DRILL_SET_IDS): { sets: TrainerSet[]; faults: PokerError[] } {
  const sets: TrainerSet[] = [];
  const faults: PokerError[] = [];
  const loose: NamedDrill[] = [];

  function orLeaveOut(where: string, given: unknown, read: () => void): void {
    try {
      read();
    } catch (error) {
      faults.push(leftOut(where, given, error));
    }
  }

  function add(set: TrainerSet): void {
    if (sets.some(({ id }) => id === set.id)) refuse('Its id', 'a name that no earlier set has', set.id);
    sets.push(set);
  }

  function addOwnSet(where: string, set: DrillSet): void {
    checkObject('the set', set, ['id', 'title', 'drills']);
    const { id, title } = set;
    if ((DRILL_SET_IDS as readonly string[]).includes(checkText('id', id)))
      refuse('id', 'a name that no ready-made set has', id);
    if (title !== undefined) checkText('title', title);
    checkList('drills', set.drills);
    if (set.drills.length === 0) refuse('drills', 'a list of one drill or more', set.drills);
    const list: NamedDrill[] = [];
    for (const [at, drill] of set.drills.entries())
      orLeaveOut(`${where}.drills[${at}]`, drill, () => list.push(readDrill(drill, list)));
    if (list.length > 0) add({ id, title: title ?? id, list });
  }

  function addLoose(drill: Drill): void {
    loose.push(readDrill(drill, loose));
    // The set is named after its first drill, so that two lists do not share a score.
    if (loose.length === 1) add({ id: `list-${loose[0].id}`, list: loose });
  }

  const isList = Array.isArray(drills);
  const entries: readonly unknown[] = isList ? drills : [drills];
  if (entries.length === 0) refuse('drills', 'a set, or a list of one set or drill or more', drills);
  for (const [at, entry] of entries.entries()) {
    const where = isList ? `drills[${at}]` : 'drills';
    orLeaveOut(where, entry, () => {
      if (typeof entry === 'string') add({ id: checkOneOf('A set', entry, DRILL_SET_IDS) });
      else if (isObject(entry) && 'drills' in entry) addOwnSet(where, entry as unknown as DrillSet);
      else addLoose(entry as Drill);
    });
  }
  return { sets, faults };
}
