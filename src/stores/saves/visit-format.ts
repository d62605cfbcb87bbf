/** What a visitor expects to find around a saved game: their choices, a pause, and the hands that they have seen. */
import * as v from 'valibot';
import type { HandRecord } from '../../engine/history/record';
import { replayHand } from '../../engine/history/replay';
import { ensure, readSaved, versionOf, type Format } from './chain';
import * as field from './fields';
import type { Visit } from './types';

const { chips, count, seat } = field;

/** The game is written whole on each beat, so it carries fewer hands than a store keeps in memory. */
const HANDS_SAVED = 100;

function schema() {
  const record = v.object({
    ...field.rules(),
    id: v.string(),
    scale: v.literal(1),
    players: v.array(
      v.object({
        id: v.string(),
        name: v.string(),
        seat: seat(),
        ...field.each(['startingStack', 'stack'], chips()),
        net: field.profit(),
        cards: v.array(v.nullable(field.card())),
      }),
    ),
    button: seat(),
    posts: v.array(v.object({ player: seat(), kind: field.postKind(), amount: chips() })),
    board: v.array(field.card()),
    actions: v.array(
      v.object({
        player: seat(),
        street: field.street(),
        action: v.union([field.action(), v.picklist(['show', 'muck'])]),
        amount: chips(),
        ...field.timing(),
      }),
    ),
    awards: v.array(v.object({ player: seat(), amount: chips(), pot: count(), half: field.half() })),
    hero: v.optional(seat()),
    time: v.number(),
    complete: v.literal(true),
  });
  return v.object({
    preferences: v.object(field.each(['fourColor', 'inBigBlinds', 'sound'], v.optional(v.boolean()))),
    tables: v.array(
      v.object({
        id: v.string(),
        paused: v.boolean(),
        histories: v.array(
          v.object({ viewer: v.optional(field.optionalText()), reveal: v.boolean(), hands: v.array(record) }),
        ),
      }),
    ),
  });
}

function checkRecord(record: HandRecord): void {
  const { players, phase } = replayHand(record).at(-1)!;
  ensure(
    phase === 'over' &&
      (record.hero ?? 0) < players.length &&
      record.players.every(
        ({ stack, startingStack, net }, at) => stack === players[at].stack && net === stack - startingStack,
      ),
    `hand ${record.id} does not replay to its result`,
  );
}

const handsOf = ({ tables }: Visit) =>
  tables.flatMap(({ histories }) => histories.flatMap(({ hands }) => hands));

const VISIT_FORMAT: Format<Visit, Visit> = {
  name: 'visit',
  migrations: [],
  schema,
  makeSense(visit) {
    handsOf(visit).forEach(checkRecord);
    return visit;
  },
};

/** Writes a visit with the latest hands of all its tables, or with none. */
export function writeVisit(visit: Visit, withHands: boolean): object {
  const oldestFirst = withHands ? handsOf(visit).sort((a, b) => a.time! - b.time!) : [];
  const kept = new Set(oldestFirst.slice(-HANDS_SAVED));
  const tables = visit.tables
    .map(({ histories, ...table }) => ({
      ...table,
      histories: histories
        .map((history) => ({ ...history, hands: history.hands.filter((hand) => kept.has(hand)) }))
        .filter(({ hands }) => hands.length > 0),
    }))
    .filter(({ paused, histories }) => paused || histories.length > 0);
  return { format: versionOf(VISIT_FORMAT), preferences: visit.preferences, tables };
}

export const readVisit = (data: unknown): Visit => readSaved(VISIT_FORMAT, data);
