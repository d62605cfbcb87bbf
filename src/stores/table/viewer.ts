/** Works out whose view a store shows. */
import { checkBoolean, refuse } from '../../engine/checks';
import type { Viewer } from '../../engine/table/secrets';
import type { TableState } from '../../engine/table/state';
import type { TableConfig } from './types';

/** The part of a config that says who is looking, and whether they see every card. */
export type ViewerOptions = Pick<TableConfig, 'viewer' | 'reveal'>;

export function checkViewerOptions({ viewer, reveal }: ViewerOptions): ViewerOptions {
  if (viewer !== undefined && viewer !== null && typeof viewer !== 'string')
    refuse('viewer', "a player's id or null", viewer);
  return { viewer, reveal: checkBoolean('reveal', reveal ?? false) };
}

/** With no viewer named, it is the only human. Several humans share the screen, which is a hot seat. */
export function viewerOf(table: TableState, { viewer, reveal = false }: ViewerOptions): Viewer {
  if (viewer !== undefined) return { playerId: viewer, reveal };
  const humans = table.seats.filter((player) => player?.human);
  return { playerId: humans.length === 1 ? humans[0]!.id : null, reveal, hotSeat: humans.length > 1 };
}
