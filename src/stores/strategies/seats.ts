import {
  builtInName,
  findBuiltIn,
  isStrategy,
  unknownStrategy,
  type StrategyId,
} from '../../engine/bots/built-in';
import type { Strategy } from '../../engine/bots/strategy';
import { checkDelay, type Delay } from '../../engine/table/delay';
import { checkList, checkObject, checkText, isObject, plainCopy, refuse } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import { checkStack } from '../../engine/table/seating';
import { afterRequests } from '../../engine/table/queue';
import type { Newcomer, TableState } from '../../engine/table/state';
import { httpStrategy } from './http-strategy';

/** A player in full. Give one of `human: true`, a `strategy` or a `serviceUrl`. */
export interface SeatOptions {
  /** Default: `player-1`, `player-2` and so on. */
  id?: string;
  name?: string;
  /** An image's URL. */
  avatar?: string;
  /** Read once, as the player sits down. Default: the table's `stack`. */
  stack?: number;
  /** Plain data of your own, which comes back in every view of this seat. */
  data?: unknown;
  human?: boolean;
  strategy?: StrategyId | Strategy;
  /** The address of a bot that speaks the botpoker protocol. */
  serviceUrl?: string;
  /** This bot's thinking time, in place of the table's. */
  delay?: Delay;
}

/** Who sits in a seat: `'human'`, a bot, nobody, or a player in full. */
export type SeatConfig = 'human' | StrategyId | Strategy | SeatOptions | null;

/** Your own strategies: by id, or a list whose ids are their names. */
export type Strategies = Readonly<Record<string, Strategy>> | readonly Strategy[];

export const DEFAULT_SEATS: readonly SeatConfig[] = [
  'human',
  'tight-aggressive',
  'bill',
  'loose-passive',
  'tilt',
  'loose-aggressive',
];

/** Strategies by id. They live here because functions cannot be part of a state. */
export type Registry = Map<string, Strategy>;

export function register(registry: Registry, strategies: Strategies = []): Registry {
  if (typeof strategies !== 'object' || !strategies)
    refuse('strategies', 'an object or an array', strategies);
  for (const [key, strategy] of Object.entries(strategies) as [string, unknown][]) {
    if (!isStrategy(strategy)) unknownStrategy(`strategies[${key}]`, strategy);
    registry.set(Array.isArray(strategies) ? strategy.name : key, strategy);
  }
  return registry;
}

export const findStrategy = (registry: Registry, id: string): Strategy | undefined =>
  registry.get(id) ?? findBuiltIn(id);

export const strategiesAt = (table: TableState): string[] =>
  [...table.seats, ...afterRequests(table).seats].flatMap((player) => player?.strategy ?? []);

/** Gives a saved table back, or throws if it names a strategy that is not to be had. */
export function checkStrategies(table: TableState, registry: Registry): TableState {
  const missing = [...new Set(strategiesAt(table))].filter((id) => !findStrategy(registry, id));
  if (missing.length === 0) return table;
  const message = `The snapshot needs the strategies ${missing.map(quote).join(', ')}. Pass them in "strategies".`;
  throw new PokerError('unknown-strategy', message);
}

/** A strategy object's id is its name. If another strategy has that name, `owner` tells them apart. */
export function idOf(
  registry: Registry,
  strategy: StrategyId | Strategy,
  owner: string | number,
): StrategyId {
  if (!isStrategy(strategy)) return strategy;
  const holder = findStrategy(registry, strategy.name) ?? strategy;
  const id = holder === strategy && strategy.name !== 'human' ? strategy.name : `${strategy.name}@${owner}`;
  if (findBuiltIn(id) !== strategy) registry.set(id, strategy);
  return id;
}

/** A seat with its strategy object moved into the registry, which leaves data that can be compared by value. */
export function withStrategyId<S extends SeatConfig | undefined>(
  registry: Registry,
  seat: S,
  owner: string | number,
) {
  if (isStrategy(seat)) return idOf(registry, seat, owner);
  if (!isObject(seat)) return seat;
  const { serviceUrl, ...rest } = seat as SeatOptions;
  if (serviceUrl !== undefined && !rest.human && rest.strategy === undefined) {
    if (!registry.has(serviceUrl)) registry.set(serviceUrl, httpStrategy(serviceUrl));
    return { ...rest, name: rest.name ?? rest.id, strategy: serviceUrl };
  }
  if (!isStrategy(seat.strategy)) return seat;
  return { ...(seat as SeatOptions), strategy: idOf(registry, seat.strategy, owner) };
}

export function checkStrategyId(registry: Registry, name: string, id: unknown): string {
  const found = typeof id === 'string' && findStrategy(registry, id);
  if (!found) return unknownStrategy(name, id, [...registry.keys()]);
  return registry.has(id) ? id : found.name;
}

/** Checks a seat whose strategy is an id. `override` is a strategy for every bot, which leaves their names alone. */
export function toNewcomer(registry: Registry, name: string, given: SeatConfig, override?: string): Newcomer {
  const seat = (
    given === 'human' ? { human: true } : typeof given === 'string' ? { strategy: given } : given
  ) as SeatOptions;
  const human = seat?.human === true;
  if (
    typeof seat !== 'object' ||
    !seat ||
    human === (seat.strategy !== undefined) ||
    seat.serviceUrl !== undefined
  ) {
    refuse(
      name,
      '"human", a bot, null, or an object with one of human: true, a strategy or a serviceUrl',
      given,
      'invalid-players',
    );
  }
  checkObject(name, seat, [
    'id',
    'name',
    'avatar',
    'stack',
    'data',
    'human',
    'strategy',
    'serviceUrl',
    'delay',
  ]);
  const strategy = human
    ? null
    : checkStrategyId(registry, typeof given === 'string' ? name : `${name}.strategy`, seat.strategy);
  const usualName = strategy === null ? 'You' : (registry.get(strategy)?.name ?? builtInName(strategy)!);
  return {
    ...(seat.id !== undefined && { id: checkText(`${name}.id`, seat.id) }),
    ...(seat.stack !== undefined && { stack: checkStack(`${name}.stack`, seat.stack) }),
    name: checkText(`${name}.name`, seat.name ?? usualName),
    unnamed: seat.name === undefined,
    avatar: seat.avatar ? checkText(`${name}.avatar`, seat.avatar, 1_000_000) : null,
    data: plainCopy(`${name}.data`, seat.data) ?? null,
    human,
    strategy: strategy && (override ?? strategy),
    delay: seat.delay === undefined ? null : checkDelay(`${name}.delay`, seat.delay),
  };
}

/** The parts of a table's config that may hold strategy objects. */
export interface Cast {
  seats?: readonly (SeatConfig | undefined)[];
  botStrategy?: StrategyId | Strategy;
  strategies?: Strategies;
}

/** Parts a cast into plain data and the functions that it names. The same cast always gets the same ids. */
export function splitCast(
  { seats, botStrategy, strategies }: Cast,
  registry: Registry = new Map(),
  owner = '',
) {
  register(registry, strategies);
  if (seats !== undefined) checkList('seats', seats);
  return {
    registry,
    seats: seats && Array.from(seats, (seat, index) => withStrategyId(registry, seat, owner + index)),
    botStrategy: botStrategy && idOf(registry, botStrategy, 'all'),
  };
}
