/** Works out which seats a new `seats` or `botStrategy` changes, so that the others keep their players and chips. */
import type { Newcomer, TableState } from '../../engine/table/state';
import { checkStrategyId, type StrategyRegistry } from '../strategies/registry';
import {
  DEFAULT_SEATS,
  toNewcomer,
  withStrategyIds,
  type SeatConfig,
  type SeatsConfig,
} from '../strategies/seats';

/** The seats as they were last configured, with ids for strategies, and the one strategy for all bots. */
export interface Lineup {
  seats: readonly SeatConfig[];
  botStrategy: string | undefined;
}

export const NO_LINEUP: Lineup = { seats: [], botStrategy: undefined };

/**
 * Applies changes to a lineup. `newcomers` has an entry for each seat, with `undefined` where the seat stays as it
 * is. `registry` is a copy of `known` with any new strategies, for the caller to keep if the table accepts the change.
 */
export function changeLineup(
  last: Lineup,
  changes: SeatsConfig,
  known: StrategyRegistry,
  table?: TableState,
) {
  const { registry, ...withIds } = withStrategyIds(changes, new Map(known));
  const changesBots = 'botStrategy' in changes;
  let { botStrategy } = last;
  if (changesBots) {
    const wanted = withIds.botStrategy;
    botStrategy = wanted === undefined ? undefined : checkStrategyId(registry, 'botStrategy', wanted);
  }
  let given: readonly (SeatConfig | undefined)[] | undefined;
  if ('seats' in changes) given = withIds.seats ?? DEFAULT_SEATS;
  else if (changesBots) given = table?.seats.map(() => undefined);

  const seats =
    given?.map((seat, index) => (seat === undefined ? (last.seats[index] ?? null) : seat)) ?? last.seats;
  const newcomers = given?.map((seat, index): Newcomer | null | undefined => {
    const config = seats[index];
    const newcomer = config === null ? null : toNewcomer(registry, `seats[${index}]`, config, botStrategy);
    if (seat !== undefined) return newcomer;
    // A seat that is not named keeps its player, whoever that is by now; a bot only changes its strategy.
    const sitter = table?.seats[index];
    const strategy = botStrategy ?? newcomer?.strategy;
    return changesBots && sitter && !sitter.human && strategy ? withNewStrategy(sitter, strategy) : undefined;
  });
  return { lineup: { seats, botStrategy }, newcomers, registry };
}

function withNewStrategy(
  { id, name, avatar, data, delay }: Omit<Newcomer, 'unnamed'>,
  strategy: string,
): Newcomer {
  return { id, name, unnamed: false, avatar, data, human: false, strategy, delay };
}
