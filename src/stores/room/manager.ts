/** Moves bots and humans to and from tables. Each call checks everything before it changes anything. */
import { checkChips, checkObject, checkText, refuse } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import { randomBelow, type Rng } from '../../engine/rng';
import { checkPersona, sameName, type Persona } from '../../engine/room/personas';
import type { Occupancy } from '../../engine/room/scheduler';
import { freePersonas, idleBot, strategyIdOf, type RoomBot, type SessionEnd } from '../../engine/room/state';
import { checkStack } from '../../engine/table/seating';
import type { Input, Newcomer } from '../../engine/table/state';
import { checkStrategyId, idOf, toNewcomer } from '../strategies/seats';
import type { Floor } from './context';
import type { RoomTable } from './room-table';
import type { AddBotOptions, Guest } from './types';

const STYLES = [
  'tag',
  'lag',
  'nit',
  'old-man',
  'monster-tag',
  'maniac',
  'calling-station',
  'loose-fish',
  'bill',
  'tilt',
];

const pick = <T>(list: readonly T[], rng: Rng): T | undefined => list[randomBelow(rng, list.length)];

export function createManager(floor: Floor) {
  function botOf(id: string): RoomBot {
    if (Object.hasOwn(floor.room.bots, id)) return floor.room.bots[id];
    throw new PokerError('unknown-player', `The room has no bot ${quote(id)}.`);
  }

  function profileId(name: string): string {
    const names = floor.room.profiles.map((profile) => profile.name);
    return names.includes(name)
      ? name
      : refuse('The profile', `one of ${quote(names)}`, name, 'unknown-strategy');
  }

  /** A table's bots that are staying, longest seated first. */
  function botsAt({ id, future }: RoomTable) {
    return future()
      .seats.flatMap((player, seat) => {
        const session =
          player && Object.hasOwn(floor.room.bots, player.id) && floor.room.bots[player.id].session;
        return session && session.tableId === id
          ? { ...session, id: player.id, seat, stack: player.stack }
          : [];
      })
      .sort((a, b) => a.startedAt - b.startedAt);
  }

  const isStaying = (table: RoomTable, botId: string) => botsAt(table).some(({ id }) => id === botId);

  function occupancy(table: RoomTable): Occupancy {
    const { seats, settings } = table.future();
    const players = seats.filter((player) => player !== null);
    // A bot rebuys once the hand that broke it has been cleared away.
    const willRebuy = settings.autoRebuy && table.core.runner.getTable().stage === 'result';
    return {
      id: table.id,
      overrides: floor.overridesOf(table),
      bigBlind: settings.rules.bigBlind,
      humans: players.filter(({ human }) => human).length,
      freeSeats: seats.length - players.length,
      players: players.length,
      bots: botsAt(table).map(({ id, profit, stack }) => ({ id, profit, busted: stack === 0 && !willRebuy })),
    };
  }

  function personaFor(wanted: AddBotOptions['persona'], now: number, rng: Rng): Persona | undefined {
    const free = freePersonas(floor.room, now);
    if (wanted === undefined) return pick(free, rng);
    if (wanted === null) return undefined;
    const persona = checkPersona(wanted);
    const named = ({ name }: { name: string | null }) => name !== null && sameName(name, persona.name);
    const worn = Object.values(floor.room.bots).some(({ session }) =>
      named({ name: session?.persona ?? null }),
    );
    if (worn || (floor.room.personas.some(named) && !free.some(named)))
      throw new PokerError(
        'invalid-players',
        `The persona ${quote(persona.name)} is ${worn ? 'taken' : 'cooling down'}.`,
      );
    return free.find(named) ?? persona;
  }

  function newBot(rng: Rng, resident?: Newcomer): RoomBot {
    const number = floor.room.botsCreated + 1;
    return {
      id: `bot-${number}`,
      name: resident && !resident.unnamed ? resident.name : `Bot ${number}`,
      avatar: resident?.avatar ?? null,
      buyIn: 0,
      strategy: pick(STYLES, rng)!,
      profileId: null,
      delay: null,
      handsWon: 0,
      handsLost: 0,
      session: null,
      cooldowns: [],
      retiring: false,
    };
  }

  function addBot(table: RoomTable, options: AddBotOptions = {}, resident?: Newcomer) {
    if (!floor.botsAllowed()) throw new PokerError('invalid-players', 'Bots are disabled');
    checkObject('The options', options, [
      'seatIndex',
      'buyIn',
      'strategy',
      'strategyProfileId',
      'persona',
      'delay',
    ]);
    const { registry, clock } = floor;
    const now = clock.now();
    const rng = floor.chance();
    const strategy =
      options.strategy &&
      checkStrategyId(registry, 'strategy', idOf(registry, options.strategy, floor.room.randomChoices));
    const profile = options.strategyProfileId === undefined ? null : profileId(options.strategyProfileId);
    const wanted =
      strategy || profile ? strategyIdOf({ strategy: strategy!, profileId: profile }) : undefined;
    const idle = resident ? undefined : idleBot(floor.room, table.id, now, wanted);
    const bot = {
      ...(idle ?? newBot(rng, resident)),
      ...(strategy && { strategy }),
      ...(wanted && { profileId: profile }),
    };

    const future = table.future();
    // An idle bot's last buy-in is not carried over, because it may have been for other stakes.
    bot.buyIn = checkStack('buyIn', options.buyIn ?? future.settings.stack, 1);
    const persona = personaFor(options.persona, now, rng);
    const { name, avatar } = persona ?? bot;
    const seat = {
      id: bot.id,
      name,
      avatar: avatar ?? undefined,
      stack: bot.buyIn,
      strategy: strategyIdOf(bot),
    };
    const player = toNewcomer(registry, 'The bot', {
      ...seat,
      delay: options.delay ?? bot.delay ?? undefined,
      data: resident?.data,
    });
    const join: Input = { type: 'join', seat: options.seatIndex, player };
    table.check(join);

    bot.delay = player.delay;
    bot.session = {
      botId: bot.id,
      tableId: table.id,
      persona: persona?.name ?? null,
      startedAt: now,
      endedAt: null,
      chipsIn: bot.buyIn,
      rebuys: 0,
      chipsOut: null,
      hands: 0,
      profit: 0,
      reason: null,
    };
    floor.room = {
      ...floor.room,
      bots: { ...floor.room.bots, [bot.id]: bot },
      randomChoices: floor.room.randomChoices + 1,
      botsCreated: floor.room.botsCreated + (idle ? 0 : 1),
    };
    table.send(join);
    return { botId: bot.id, seatIndex: options.seatIndex ?? future.seats.indexOf(null) };
  }

  function dismiss(botId: string, reason: SessionEnd, fold = false): void {
    const { session } = botOf(botId);
    if (!session) throw new PokerError('unknown-player', `The bot ${quote(botId)} is not at a table.`);
    const table = floor.table(session.tableId);
    if (!fold && !isStaying(table, botId)) return;
    floor.update((room) => (room.bots[botId].session!.reason ??= reason));
    table.send({ type: 'leave', playerId: botId, fold });
  }

  function retire(botId: string): void {
    if (!botOf(botId).session) return floor.update((room) => delete room.bots[botId]);
    floor.update((room) => (room.bots[botId].retiring = true));
    dismiss(botId, 'removed');
  }

  function setProfile(botId: string, name: string | null): void {
    const { session, strategy } = botOf(botId);
    const id = name === null ? null : profileId(name);
    floor.update((room) => (room.bots[botId].profileId = id));
    const input = {
      type: 'set-strategy',
      playerId: botId,
      strategy: strategyIdOf({ strategy, profileId: id }),
    } as const;
    const table = session && floor.table(session.tableId);
    if (table && isStaying(table, botId)) table.send(input);
  }

  function rebuyBots(table: RoomTable, minStack: number, amount: number) {
    checkChips('minStack', minStack);
    checkStack('rebuyAmount', amount, 1);
    const short = botsAt(table).filter(({ stack }) => stack < minStack);
    for (const { id } of short)
      table.send({ type: 'rebuy', playerId: id, amount }, () => table.core.runner.requestRebuy(id, amount));
    return { count: short.length };
  }

  function seatHuman(table: RoomTable, guest: Guest) {
    checkObject('The guest', guest, ['id', 'name', 'avatar', 'stack', 'data', 'seatIndex']);
    const { seatIndex, ...rest } = guest;
    if (/^bot-\d+$/.test(checkText('id', guest.id)))
      refuse('id', 'unlike the ids of the bots', guest.id, 'invalid-players');
    const player = toNewcomer(floor.registry, 'The guest', { ...rest, human: true });
    const { seats } = table.future();
    const seated = seats.findIndex((other) => other?.id === guest.id);
    if (seated >= 0) return { seatIndex: seated };

    const yielding = seats.includes(null)
      ? undefined
      : botsAt(table).find(({ seat }) => seat === (seatIndex ?? seat));
    const join: Input = { type: 'join', seat: seatIndex ?? yielding?.seat, player };
    if (yielding) dismiss(yielding.id, 'yielded');
    table.send(join);
    return { seatIndex: join.seat ?? seats.indexOf(null) };
  }

  /** Sends every bot away if the policy says so. */
  function enforcePolicy(): void {
    if (floor.botsAllowed()) return;
    for (const table of floor.tables.values()) for (const { id } of botsAt(table)) dismiss(id, 'disabled');
  }

  /** Seats the bots of each table's config, once in the room's life. */
  function seatResidents(): void {
    if (!floor.botsAllowed() || floor.room.botsSeatedAt.length >= floor.tables.size) return;
    for (const table of floor.tables.values()) {
      if (floor.room.botsSeatedAt.includes(table.id)) continue;
      floor.update(({ botsSeatedAt }) => botsSeatedAt.push(table.id));
      // Those whose seats a human has taken meanwhile come last, and take what is free.
      const taken = table.future().seats;
      for (const { seat, bot } of [...table.residents].sort((a, b) => +!!taken[a.seat] - +!!taken[b.seat])) {
        if (!table.future().seats.includes(null)) break;
        const options = {
          seatIndex: taken[seat] ? undefined : seat,
          buyIn: bot.stack,
          strategy: bot.strategy!,
          delay: bot.delay ?? undefined,
        };
        addBot(table, { ...options, persona: bot.unnamed ? undefined : null }, bot);
      }
    }
  }

  return {
    occupancy,
    addBot,
    dismiss,
    retire,
    setProfile,
    rebuyBots,
    seatHuman,
    enforcePolicy,
    seatResidents,
  };
}

export type Manager = ReturnType<typeof createManager>;
