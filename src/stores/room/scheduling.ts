/** Runs the scheduler on the room's clock, and carries out its orders. */
import { schedule, type Order } from '../../engine/room/scheduler';
import { createAlarm } from '../runtime/clock';
import type { RoomContext } from './context';
import type { Manager } from './manager';
import type { RoomTable } from './room-table';

const isForLimit = (order: Order): order is Extract<Order, { type: 'remove' }> =>
  order.type === 'remove' && (order.reason === 'stop-loss' || order.reason === 'win-limit');

/** `perform` runs a piece of the scheduler's work as one change to the room. */
export function createScheduling(
  context: RoomContext,
  manager: Manager,
  perform: (work: () => void) => void,
) {
  const alarm = createAlarm(context.clock);
  let interval = 0;
  /** Bots that reached their stop-loss or win limit during a hand. The hand may change that, so they are checked at its end. */
  const atLimit = new Set<string>();

  const ordersFor = (tables: Iterable<RoomTable>) =>
    schedule(context.scheduler(), Array.from(tables, manager.occupancy), context.clock.now());

  function isInHand(botId: string): boolean {
    const { stage, dealtTo } = context
      .table(context.room.bots[botId].session!.tableId)
      .core.runner.getTable();
    return stage !== 'result' && dealtTo.includes(botId);
  }

  function check(): void {
    for (const order of ordersFor(context.tables.values())) {
      if (order.type === 'add') manager.addBot(context.table(order.tableId));
      else if (isForLimit(order) && isInHand(order.botId)) atLimit.add(order.botId);
      else manager.dismiss(order.botId, order.reason);
    }
  }

  /** Sets or clears the timer for the scheduler's next check. */
  function setRunning(running: boolean): void {
    const wanted = running ? context.scheduler().checkIntervalSeconds * 1000 : 0;
    if (wanted === interval) return;
    interval = wanted;
    if (wanted === 0) return alarm.clear();
    alarm.set(wanted, () => {
      interval = 0;
      setRunning(true);
      if (context.botsAllowed()) perform(check);
    });
  }

  function afterHand(table: RoomTable): void {
    const due = table.core.runner.getTable().dealtTo.filter((id) => id !== null && atLimit.delete(id));
    if (due.length === 0) return;
    perform(() => {
      for (const { botId, reason } of ordersFor([table]).filter(isForLimit))
        if (due.includes(botId)) manager.dismiss(botId, reason);
    });
  }

  return { setRunning, afterHand };
}
