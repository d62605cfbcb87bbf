import type { Newcomer, TableState } from '../../engine/table/state';
import {
  checkStrategyId,
  DEFAULT_SEATS,
  splitCast,
  toNewcomer,
  type Cast,
  type Registry,
  type SeatConfig,
} from '../strategies/seats';

/** The seats as they were last configured, with ids for strategies, and the one strategy for all bots. */
export interface Lineup {
  seats: readonly SeatConfig[];
  botStrategy: string | undefined;
}

/**
 * Lays changes over a lineup, and lists the seats that they touch. The strategies that they bring are in the
 * returned registry, for the caller to keep once the table has accepted the change.
 */
export function changeLineup(last: Lineup, changes: Cast, known: Registry, table?: TableState) {
  const { registry, ...cast } = splitCast(changes, new Map(known));
  const newBots = 'botStrategy' in changes;
  const chosen =
    cast.botStrategy === undefined ? undefined : checkStrategyId(registry, 'botStrategy', cast.botStrategy);
  const botStrategy = newBots ? chosen : last.botStrategy;
  const given =
    'seats' in changes ? (cast.seats ?? DEFAULT_SEATS) : newBots ? table?.seats.map(() => undefined) : null;

  const seats =
    given?.map((seat, index) => (seat === undefined ? (last.seats[index] ?? null) : seat)) ?? last.seats;
  const newcomers = given?.map((seat, index): Newcomer | null | undefined => {
    const config = seats[index];
    const newcomer = config === null ? null : toNewcomer(registry, `seats[${index}]`, config, botStrategy);
    if (seat !== undefined) return newcomer;
    // A seat that is not named keeps its player, whoever that is by now; a bot only changes its strategy.
    const sitter = table?.seats[index];
    const strategy = botStrategy ?? newcomer?.strategy;
    return newBots && sitter && !sitter.human && strategy ? toReseated(sitter, strategy) : undefined;
  });
  return { lineup: { seats, botStrategy }, newcomers, registry };
}

function toReseated(
  { id, name, avatar, data, delay }: Omit<Newcomer, 'unnamed'>,
  strategy: string,
): Newcomer {
  return { id, name, unnamed: false, avatar, data, human: false, strategy, delay };
}
