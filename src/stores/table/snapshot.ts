import { isChips, isObject, plainCopy, refuse } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import { potSize } from '../../engine/hand/legal';
import { projected } from '../../engine/table/seating';
import { resolveSettings } from '../../engine/table/settings';
import type { TableState } from '../../engine/table/state';
import { shiftTimes, waitOf } from '../../engine/table/step';
import { viewOf } from '../../engine/table/view';
import { findStrategy, type Registry } from '../seats';

const FORMAT = 1;

/** A whole table as JSON, for `restore`. Its times count from the moment that it was taken. */
export interface TableSnapshot {
  format: number;
  /** Not to be read or changed: its shape belongs to the format. */
  table: unknown;
}

export const takeSnapshot = (table: TableState, now: number): TableSnapshot =>
  plainCopy('The table', { format: FORMAT, table: shiftTimes(table, -now) });

function findDamage(table: TableState): string | null {
  resolveSettings(table.settings.options);
  viewOf(table, { playerId: null, reveal: true });
  waitOf(table);
  if (![table.until, table.handNumber, table.turnId, table.idCount].every(Number.isFinite))
    return 'a counter is missing';
  if (table.key !== null && table.key.filter(Number.isInteger).length !== 4)
    return 'its key is not four integers';
  if (!projected(table).seats.every((player) => !player || isChips(player.stack)))
    return 'a stack is not a count of chips';
  const { hand } = table;
  if (!hand) return table.stage === 'between' ? null : 'its hand is missing';
  const started = hand.setup.stacks.reduce((sum, stack) => sum + stack);
  const held = hand.players.reduce((sum, { stack }) => sum + stack, potSize(hand));
  return started === held ? null : `its hand began with ${started} chips and holds ${held}`;
}

export const strategiesAt = (table: TableState): string[] =>
  [...table.seats, ...projected(table).seats].flatMap((player) => player?.strategy ?? []);

/** Checks a snapshot, and that each strategy it names is to be had. */
export function readSnapshot(snapshot: TableSnapshot, registry: Registry): TableState {
  if (!isObject(snapshot) || !Number.isInteger(snapshot.format)) {
    refuse('restore', 'what snapshot() returned', snapshot, 'invalid-snapshot');
  }
  if (snapshot.format !== FORMAT) {
    const message = `The snapshot has format ${snapshot.format}, and this version of feltkit reads format ${FORMAT}.`;
    throw new PokerError('invalid-snapshot', message);
  }
  const table = plainCopy('restore', snapshot.table) as TableState;
  let damage: string | null;
  try {
    damage = findDamage(table);
  } catch (error) {
    damage = error instanceof PokerError ? error.message : 'a part of it is missing';
  }
  if (damage) throw new PokerError('invalid-snapshot', `The snapshot is damaged: ${damage}.`);

  const missing = [...new Set(strategiesAt(table))].filter((id) => !findStrategy(registry, id));
  if (missing.length > 0) {
    const message = `The snapshot needs the strategies ${missing.map(quote).join(', ')}. Pass them in "strategies".`;
    throw new PokerError('unknown-strategy', message);
  }
  return table;
}
