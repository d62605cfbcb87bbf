/** The shape of a saved table. That its parts agree with one another is for `readSnapshot` to check. */
import * as v from 'valibot';
import { isCard } from '../../engine/cards/card';
import { ACTIONS } from '../../engine/hand/move';
import { BETTINGS, VARIANTS } from '../../engine/variants';
import { count, readVersioned } from '../schema';
import type { TableSnapshot } from '../table/snapshot';

/** The format that this schema describes. */
const FORMAT = 1;

/** An object whose named fields all have one schema. */
const each = <S extends v.GenericSchema>(schema: S, names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, schema]));

export const delaySchema = () =>
  v.nullable(
    v.union([
      v.picklist(['instant', 'fast', 'normal', 'slow', 'adaptive']),
      v.object({ min: v.number(), max: v.number() }),
    ]),
  );

export const keySchema = () => v.nullable(v.strictTuple([count(), count(), count(), count()]));

function schema() {
  const cards = v.array(v.custom(isCard, 'Expected a card'));
  const counts = v.array(count());
  const text = v.nullable(v.string());
  const move = v.object({ action: v.picklist(ACTIONS), amount: v.optional(count()) });
  const events = v.array(
    v.object({ type: v.string(), seat: v.optional(count()), amount: v.optional(count()) }),
  );
  const rules = v.object({
    variant: v.picklist(VARIANTS),
    betting: v.picklist(BETTINGS),
    cap: v.nullable(count(1)),
    ...each(count(), 'smallBlind bigBlind bringIn smallBet bigBet'),
  });
  const settings = v.object({
    rules,
    options: v.object({}),
    stakes: v.object({ ...each(count(), 'ante bigBlindAnte buttonBlind'), straddles: counts }),
    stack: count(1),
    timer: v.object({
      seconds: count(1),
      timeBank: count(),
      human: v.union([v.picklist(['none', 'same']), count(1)]),
    }),
    delay: delaySchema(),
    speed: v.pipe(v.number(), v.minValue(0.1)),
  });
  const newcomer = {
    name: v.string(),
    avatar: text,
    human: v.boolean(),
    strategy: text,
    delay: delaySchema(),
  };
  const player = v.object({
    ...newcomer,
    id: v.string(),
    mood: v.picklist(['neutral', 'confident', 'tilted']),
    ...each(count(), 'stack timeoutsRunning moodHands'),
    ...each(v.boolean(), 'sittingOut owesBlind showing'),
    bankSpent: v.number(),
    status: v.nullable(v.object({ tilt: v.number(), label: v.string() })),
    lastDecision: v.nullable(move),
    observed: v.object({
      counts: v.record(v.string(), v.number()),
      stats: v.object({ hands: count(), decisionTimes: v.object({}), skill: v.object({}) }),
      classification: v.object({ archetype: text }),
    }),
  });
  const hand = v.object({
    setup: v.object({
      rules,
      button: count(),
      stacks: counts,
      posts: v.array(v.object(each(count(), 'seat amount'))),
    }),
    deck: v.object({ hole: v.array(cards), board: cards, spare: cards }),
    players: v.array(
      v.object({
        cards,
        ...each(count(), 'stack bet committed'),
        ...each(v.boolean(), 'folded acted shown mucked'),
      }),
    ),
    board: cards,
    pots: v.array(v.object({ amount: count(), seats: counts })),
    street: v.string(),
    phase: v.picklist(['betting', 'deal', 'collect', 'show', 'award', 'over']),
    toAct: count(-1),
    ...each(count(), 'dealt currentBet fullBet raiseSize betCount showsFirst dead'),
    log: events,
    recent: events,
  });
  const request = v.variant('type', [
    v.object({ type: v.literal('join'), seat: count(), player: v.object(newcomer) }),
    v.object({ type: v.literal('leave'), playerId: v.string() }),
    v.object({ type: v.literal('rebuy'), playerId: v.string(), amount: count(1) }),
    v.object({
      type: v.literal('configure'),
      settings,
      seatCount: count(2),
      seats: v.array(v.object({ seat: count() })),
    }),
  ]);
  const turn = v.object({
    seat: count(),
    ...each(v.number(), 'startedAt bank'),
    limit: v.nullable(v.number()),
    plan: v.nullable(v.object({ decision: move, delay: v.number() })),
    expired: v.boolean(),
  });
  return v.object({
    table: v.object({
      key: keySchema(),
      settings,
      seats: v.array(v.nullable(player)),
      requests: v.array(request),
      stage: v.picklist(['between', 'playing', 'review', 'result']),
      until: v.number(),
      ...each(count(), 'idCount handNumber turnId'),
      positions: v.nullable(v.object(each(count(), 'button small big'))),
      hand: v.nullable(hand),
      dealtTo: v.array(text),
      turn: v.nullable(turn),
    }),
  });
}

let made: ReturnType<typeof schema> | undefined;

/** Gives the snapshot back as it is, or throws where its shape is wrong. */
export function checkSavedTable(snapshot: TableSnapshot): TableSnapshot {
  readVersioned('table', FORMAT, (made ??= schema()), snapshot);
  return snapshot;
}
