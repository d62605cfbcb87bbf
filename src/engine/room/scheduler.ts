/** Decides which bots join and leave a room's tables. The room's store carries the orders out. */
import { timeOfDay, type SchedulerSettings, type TableOverrides } from './settings';
import type { SessionEnd } from './state';

/** A table as it will be once those who are coming or going have done so. */
export interface Occupancy {
  id: string;
  overrides: TableOverrides;
  bigBlind: number;
  humans: number;
  freeSeats: number;
  /** Every player, whether the room manages them or not. */
  players: number;
  /** Longest seated first. */
  bots: readonly { id: string; profit: number; busted: boolean }[];
}

export type Order = { type: 'add'; tableId: string } | { type: 'remove'; botId: string; reason: SessionEnd };

type Settings = SchedulerSettings & TableOverrides;

/** Whether it is within the active hours. A missing start or end means midnight, and equal ones mean all day. */
function isActive(
  { activeHoursStart, activeHoursEnd, timeZone }: Settings,
  timeIn: (zone: string) => string,
) {
  const [start, end] = [activeHoursStart ?? '00:00', activeHoursEnd ?? '00:00'];
  if (start === end) return true;
  const time = timeIn(timeZone);
  return start < end ? time >= start && time < end : time >= start || time < end;
}

/** How many bots should join, or if negative leave, and why. */
function wanted({ humans, players, bots }: Occupancy, settings: Settings): [number, SessionEnd] {
  const target = settings.autoFillEnabled ? (settings.botTargetPlayers ?? null) : null;
  if (target !== null) return [target - players, 'auto-fill'];
  if (humans < settings.minHumanPlayers) return [-bots.length, 'no-humans'];
  if (humans >= settings.autoDepartThreshold) return [-1, 'enough-humans'];
  return [+(humans < settings.autoJoinThreshold && bots.length < settings.maxBotsPerTable), 'removed'];
}

function limitReached(
  { profit, busted }: Occupancy['bots'][number],
  { bigBlind }: Occupancy,
  settings: Settings,
) {
  if (-profit >= (settings.stopLoss ?? Infinity) * bigBlind) return 'stop-loss';
  if (profit >= (settings.winLimit ?? Infinity) * bigBlind) return 'win-limit';
  return busted ? 'busted' : null;
}

/** What one cycle of the scheduler does, at the time `now`. */
export function schedule(room: SchedulerSettings, tables: readonly Occupancy[], now: number): Order[] {
  const times = new Map<string, string>();
  const timeIn = (zone: string) => times.get(zone) ?? times.set(zone, timeOfDay(now, zone)).get(zone)!;

  return tables.flatMap((table) => {
    const settings = { ...room, ...table.overrides };
    if (!room.enabled || settings.botsEnabled === false) return [];
    const [change, why] = wanted(table, settings);
    const joining = change > 0 && isActive(settings, timeIn) ? Math.min(change, table.freeSeats) : 0;
    const orders = Array.from({ length: joining }, (): Order => ({ type: 'add', tableId: table.id }));
    table.bots.forEach((bot, i) => {
      const reason = i < -change ? why : limitReached(bot, table, settings);
      if (reason) orders.push({ type: 'remove', botId: bot.id, reason });
    });
    return orders;
  });
}
