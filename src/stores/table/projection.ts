import { checkBoolean, refuse } from '../../engine/checks';
import { afterRequests } from '../../engine/table/queue';
import type { Viewer } from '../../engine/table/secrets';
import type { TableState } from '../../engine/table/state';
import { viewOf, type TableStatus } from '../../engine/table/view';
import type { TableConfig, TableSetupValue } from './types';

/** Whose eyes a store looks through. */
export type Sight = Pick<TableConfig, 'viewer' | 'reveal'>;

export function checkSight({ viewer, reveal }: Sight): Sight {
  if (viewer !== undefined && viewer !== null && typeof viewer !== 'string')
    refuse('viewer', "a player's id or null", viewer);
  return { viewer, reveal: checkBoolean('reveal', reveal ?? false) };
}

export function viewerOf(table: TableState, { viewer, reveal = false }: Sight): Viewer {
  if (viewer !== undefined) return { playerId: viewer, reveal };
  const humans = table.seats.filter((player) => player?.human);
  return { playerId: humans.length === 1 ? humans[0]!.id : null, reveal, hotSeat: humans.length > 1 };
}

function setupOf(table: TableState): TableSetupValue {
  const { seats, settings } = afterRequests(table);
  const { rules, options, timer, speed, autoMuck } = settings;
  return {
    variant: rules.variant,
    betting: options.betting,
    bigBlind: rules.bigBlind,
    speed,
    autoMuck,
    timer,
    seats: seats.map((player) => player && (player.human ? 'human' : player.strategy)),
  };
}

/** What a store shows of its table. */
export const project = (table: TableState, sight: Sight, status: TableStatus) => ({
  view: viewOf(table, viewerOf(table, sight), status),
  setup: setupOf(table),
});
