/** Every rebuy is put to the host's `onRebuyRequest` first, because the host may keep a bankroll. */
import { blame } from '../../engine/errors';
import { afterRequests, seatOf } from '../../engine/table/queue';
import { checkRebuy } from '../../engine/table/requests';
import type { Input, TableState } from '../../engine/table/state';
import type { Lifecycle } from '../runtime/lifecycle';
import { whenSettled, type Run } from '../runtime/queue';
import type { Callbacks } from './callbacks';

interface Options {
  getTable: () => TableState;
  callbacks: Callbacks;
  lifecycle: Lifecycle;
  run: Run;
  dispatch: (input: Input) => void;
}

export function createRebuys({ getTable, callbacks, lifecycle, run, dispatch }: Options) {
  /** Players whose request the host has yet to answer. */
  const pending = new Set<string>();
  /** Busted bots that have asked already. One that was refused does not ask again. */
  let botsThatAsked = new Set<string>();
  /** A host may charge for a rebuy, so none is asked for or granted on a table that a save is about to replace. */
  const waitingForSave: (() => void)[] = [];

  const runOnceLoaded: Run = (job) =>
    run(() => (lifecycle.saveStatus() ? void waitingForSave.push(job) : job()));

  function resumeIfLoaded(): void {
    if (!lifecycle.saveStatus()) waitingForSave.splice(0).forEach(run);
  }

  function grant(playerId: string, amount: number): boolean {
    try {
      dispatch({ type: 'rebuy', playerId, amount });
      return true;
    } catch (error) {
      callbacks.report(error);
      return false;
    }
  }

  function askHost(playerId: string, amount: number, onAnswer?: (granted: boolean) => void): void {
    const table = afterRequests(getTable());
    const seat = seatOf(table, playerId);
    if (pending.has(playerId)) return onAnswer?.(false);
    pending.add(playerId);
    whenSettled(
      () => callbacks.given.onRebuyRequest?.({ seat, playerId, amount, bot: !table.seats[seat]!.human }),
      runOnceLoaded,
      (answer) => {
        pending.delete(playerId);
        const chips = answer === true || answer === undefined ? amount : answer;
        const granted = chips !== false && chips !== 0 && grant(playerId, chips);
        onAnswer?.(granted);
      },
      (error) => {
        pending.delete(playerId);
        callbacks.report(blame('callback-failed', 'onRebuyRequest', error));
        onAnswer?.(false);
      },
    );
  }

  /** Throws at once for a rebuy that the table could not take. Otherwise `onAnswer` hears whether it was granted. */
  function request(playerId: string, amount: number, onAnswer?: (granted: boolean) => void): void {
    checkRebuy(getTable(), playerId, amount);
    if (lifecycle.saveStatus()) waitingForSave.push(() => askHost(playerId, amount, onAnswer));
    else askHost(playerId, amount, onAnswer);
  }

  /** Gives true if any bot has asked, so that the deal waits for the rebuys that are granted at once. */
  function askForBustedBots(): boolean {
    const { seats, settings } = getTable();
    if (!settings.autoRebuy) return false;
    const busted = seats.flatMap((player) =>
      player && !player.human && player.stack === 0 ? [player.id] : [],
    );
    const newlyBusted = busted.filter((id) => !botsThatAsked.has(id));
    botsThatAsked = new Set(busted);
    for (const id of newlyBusted) runOnceLoaded(() => askHost(id, settings.stack));
    return newlyBusted.length > 0;
  }

  return {
    request,
    isPending: (playerId: string) => pending.has(playerId),
    askForBustedBots,
    resumeIfLoaded,
  };
}
