import { blame } from '../../engine/errors';
import { afterRequests, seatOf } from '../../engine/table/queue';
import type { Input, TableState } from '../../engine/table/state';
import { whenSettled } from '../runtime/queue';
import type { Host } from './callbacks';

interface Options {
  getTable: () => TableState;
  host: Host;
  run: (job: () => void) => void;
  dispatch: (input: Input) => void;
}

/** Rebuys go past the host, who may keep a bankroll. */
export function createRebuys({ getTable, host, run, dispatch }: Options) {
  /** Players whose request the host has yet to answer. */
  const pending = new Set<string>();
  /** Busted bots that have asked once. A refusal is not pressed. */
  let asked = new Set<string>();

  function request(playerId: string, amount: number): void {
    const table = getTable();
    const seat = seatOf(afterRequests(table), playerId);
    if (pending.has(playerId)) return;
    pending.add(playerId);
    whenSettled(
      () =>
        host.callbacks.onRebuyRequest?.({
          seat,
          playerId,
          amount,
          bot: !afterRequests(table).seats[seat]!.human,
        }),
      run,
      (answer) => {
        pending.delete(playerId);
        if (answer === false || answer === 0) return;
        try {
          dispatch({
            type: 'rebuy',
            playerId,
            amount: answer === true || answer === undefined ? amount : answer,
          });
        } catch (error) {
          host.report(error);
        }
      },
      (error) => {
        pending.delete(playerId);
        host.report(blame('callback-failed', 'onRebuyRequest', error));
      },
    );
  }

  /** Gives true if it has asked for any, so that those granted at once are in before the deal. */
  function askForBustedBots(): boolean {
    const { seats, settings } = getTable();
    if (!settings.autoRebuy) return false;
    const busted = seats.flatMap((player) =>
      player && !player.human && player.stack === 0 ? [player.id] : [],
    );
    const fresh = busted.filter((id) => !asked.has(id));
    asked = new Set(busted);
    for (const id of fresh) run(() => request(id, settings.stack));
    return fresh.length > 0;
  }

  return { request, askForBustedBots };
}
