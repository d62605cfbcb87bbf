/** Who sits where. A change asked for during a hand waits in `requests` until that hand has ended. */
import { checkChips, refuse } from '../checks';
import { PokerError, quote } from '../errors';
import { observe, type Observed } from '../observation';
import { NO_COUNTS } from '../observation/counts';
import {
  updatePlayer,
  type Newcomer,
  type Player,
  type Request,
  type StepEvent,
  type TableDraft,
  type TableState,
} from './state';

/** A bot's state of mind before it has played. */
export const FRESH_MIND = { memory: null, status: null, mood: 'neutral', moodHands: 0 } as const;

/** What a player has before their first hand, apart from who they are and their chips. */
export const freshPlayer = () => ({
  sittingOut: false,
  owesBlind: false,
  timeoutsRunning: 0,
  bankSpent: 0,
  showing: false,
  ...FRESH_MIND,
  observed: observe(NO_COUNTS),
  lastDecision: null,
});

/** A bot that is given another strategy is a new opponent, and its statistics start again. A human's stay. */
export const recordAfter = (player: Player, strategy: string | null): Observed =>
  player.human || player.strategy === strategy ? player.observed : observe(NO_COUNTS);

/** No stack may be bought beyond this, so that ten of them still add up to a safe integer. */
const MOST_CHIPS = 1e14;

export function checkStack(name: string, chips: unknown, least = 0): number {
  const checked = checkChips(name, chips, least);
  return checked <= MOST_CHIPS
    ? checked
    : refuse(name, `at most ${MOST_CHIPS} chips`, chips, 'invalid-chips');
}

export function seatOf(table: TableState, playerId: string): number {
  const seat = table.seats.findIndex((player) => player?.id === playerId);
  if (seat >= 0) return seat;
  if (joiningPlayers(table).some(({ id }) => id === playerId))
    throw new PokerError('unknown-player', `${quote(playerId)} is not seated until this hand ends.`);
  const ids = table.seats.flatMap((player) => (player ? [player.id] : [])).join(', ');
  throw new PokerError(
    'unknown-player',
    `Nobody with the id ${quote(playerId)} is seated. These are: ${ids}.`,
  );
}

export const isLeaving = ({ requests, seats }: TableState, seat: number): boolean =>
  requests.some((request) => request.type === 'leave' && request.playerId === seats[seat]?.id);

/** Carries a seat's new strategy into the changes that are waiting, so that an older one does not undo it. */
export function keepStrategy(table: TableDraft, seat: number, strategy: string | null): void {
  const amend = (change: { seat: number; player: Newcomer | null }) =>
    change.seat === seat && change.player?.strategy && strategy
      ? { seat, player: { ...change.player, strategy } }
      : change;
  table.requests = table.requests.map((request) =>
    request.type === 'configure' ? { ...request, seats: request.seats.map(amend) } : request,
  );
}

/** Changes the strategy of a bot that is still waiting to sit down. Gives false where there is none. */
export function amendJoin(table: TableDraft, playerId: string, strategy: string | null): boolean {
  const join = table.requests.find((request) => request.type === 'join' && request.player.id === playerId);
  if (join?.type !== 'join' || !strategy) return false;
  const amended = { ...join, player: { ...join.player, strategy } };
  table.requests = table.requests.map((request) => (request === join ? amended : request));
  return true;
}

function freeName(table: TableState, seat: number, { name, unnamed }: Newcomer): string {
  const taken = (text: string) => table.seats.some((other, at) => at !== seat && other?.name === text);
  let text = name;
  for (let n = 2; unnamed && taken(text); n++) text = `${name} ${n}`;
  return text;
}

function sitDown(
  table: TableDraft,
  seat: number,
  newcomer: Newcomer,
  events: StepEvent[],
  reserved: unknown[],
  moved?: Player | null,
) {
  const taken = (id: string) => table.seats.some((other) => other?.id === id);
  let id = newcomer.id;
  if (id !== undefined && taken(id)) {
    throw new PokerError('invalid-players', `The player id ${quote(id)} is used twice; each must be unique.`);
  }
  while (id === undefined) {
    const made = `player-${++table.idCount}`;
    if (!taken(made) && !reserved.includes(made)) id = made;
  }
  const { avatar, data, human, strategy, delay } = newcomer;
  // A player who only changes seats takes everything along.
  const player: Player = moved ?? {
    id,
    name: freeName(table, seat, newcomer),
    avatar,
    data,
    human,
    strategy,
    delay,
    stack: checkStack('stack', newcomer.stack ?? table.settings.stack),
    ...freshPlayer(),
  };
  table.seats = table.seats.map((other, at) => (at === seat ? player : other));
  events.push({ type: 'join', seat, playerId: id, name: player.name, stack: player.stack });
}

function standUp(table: TableDraft, seat: number, events: StepEvent[]): void {
  const player = table.seats[seat];
  if (!player) return;
  table.seats = table.seats.map((other, at) => (at === seat ? null : other));
  events.push({ type: 'leave', seat, playerId: player.id, name: player.name, stack: player.stack });
}

/** A changed seat keeps its player, with their chips, unless its id or its kind changes. */
function reseat(table: TableDraft, request: Extract<Request, { type: 'configure' }>, events: StepEvent[]) {
  const { seatCount, seats: changes } = request;
  const before = table.seats;
  for (let seat = seatCount; seat < table.seats.length; seat++) standUp(table, seat, events);
  if (table.positions) {
    const within = (seat: number) => Math.min(seat, seatCount - 1);
    const { button, small, big } = table.positions;
    table.positions = { button: within(button), small: within(small), big: within(big) };
  }
  table.seats = Array.from({ length: seatCount }, (_, seat) => table.seats[seat] ?? null);

  for (const { seat, player } of changes) {
    const old = before[seat];
    if (!player || old?.human !== player.human || (player.id ?? old.id) !== old.id)
      standUp(table, seat, events);
  }
  const reserved = changes.map(({ player }) => player?.id);
  for (const { seat, player } of changes) {
    if (!player) continue;
    const stays = table.seats[seat];
    if (!stays)
      sitDown(
        table,
        seat,
        player,
        events,
        reserved,
        before.find((other) => other?.id === player.id && other?.human === player.human),
      );
    const { avatar, data, strategy, delay } = player;
    const mind = strategy === table.seats[seat]!.strategy ? {} : FRESH_MIND;
    updatePlayer(table, seat, {
      name: freeName(table, seat, player),
      avatar,
      data,
      strategy,
      delay,
      observed: recordAfter(table.seats[seat]!, strategy),
      ...mind,
    });
  }
}

export function carryOut(table: TableDraft, request: Request, events: StepEvent[]): void {
  if (request.type === 'configure') {
    table.settings = request.settings;
    reseat(table, request, events);
  } else if (request.type === 'join') {
    sitDown(table, request.seat, request.player, events, []);
  } else if (request.type === 'leave') {
    standUp(table, seatOf(table, request.playerId), events);
  } else {
    const { playerId, amount } = request;
    const seat = seatOf(table, playerId);
    updatePlayer(table, seat, { stack: table.seats[seat]!.stack + amount });
    events.push({ type: 'rebuy', seat, playerId, amount });
  }
}

/** Carries out the requests that need wait no longer. A new game or seat count waits for the result to clear. */
export function grantRequests(table: TableDraft, events: StepEvent[]): void {
  while (table.requests.length > 0) {
    const [request, ...rest] = table.requests;
    if (table.stage !== 'between' && (table.stage !== 'result' || request.type === 'configure')) return;
    table.requests = rest;
    carryOut(table, request, events);
  }
}

/** The table as it will be once every request has been granted. */
export function projected(table: TableState): TableState {
  const future: TableDraft = { ...table, stage: 'between' };
  grantRequests(future, []);
  return future;
}

/** Someone who has a seat from the next hand on. */
export interface JoiningPlayer {
  seat: number;
  id: string;
  name: string;
  avatar: string | null;
  bot: boolean;
  stack: number;
}

export function joiningPlayers(table: TableState): JoiningPlayer[] {
  if (table.requests.length === 0) return [];
  const isSeated = (id: string) => table.seats.some((player) => player?.id === id);
  return projected(table).seats.flatMap((player, seat) => {
    if (!player || isSeated(player.id)) return [];
    const { id, name, avatar, strategy, stack } = player;
    return { seat, id, name, avatar, bot: strategy !== null, stack };
  });
}
