/** Every rebuy is put to the host's `onRebuyRequest` first, because the host may keep a bankroll. */
import { isChips } from '../../engine/checks';
import { blame, PokerError, quote } from '../../engine/errors';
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
  /** Tells listeners that a request has begun or ceased to wait for the host. */
  refresh: () => void;
  /** How many of these chips a player can pay for. */
  affordable?: (playerId: string, chips: number) => number;
}

export function createRebuys({
  getTable,
  callbacks,
  lifecycle,
  run,
  dispatch,
  refresh,
  affordable = (_, chips) => chips,
}: Options) {
  /** By player, the chips of a request that the host has yet to answer. */
  const pending = new Map<string, number>();
  /** Busted bots that have asked already. One that was refused does not ask again. */
  let botsThatAsked = new Set<string>();
  /** A host may charge for a rebuy, so none is asked for or granted on a table that a save is about to replace. */
  const waitingForSave: (() => void)[] = [];

  const runOnceLoaded: Run = (job) =>
    run(() => (lifecycle.saveStatus() ? void waitingForSave.push(job) : job()));

  function resumeIfLoaded(): void {
    if (!lifecycle.saveStatus()) waitingForSave.splice(0).forEach(run);
  }

  /** Cuts a rebuy to what the player can pay. If that is nothing, the host is told. */
  function withinMeans(playerId: string, amount: number): number {
    const chips = isChips(amount) ? affordable(playerId, amount) : amount;
    if (chips === amount || chips > 0) return chips;
    throw new PokerError(
      'invalid-chips',
      `${quote(playerId)} cannot rebuy, because their bankroll is empty.`,
    );
  }

  function grant(playerId: string, amount: number): boolean {
    try {
      dispatch({ type: 'rebuy', playerId, amount: withinMeans(playerId, amount) });
      return true;
    } catch (error) {
      callbacks.report(error);
      return false;
    }
  }

  function askHost(playerId: string, wanted: number, onAnswer?: (granted: boolean) => void): void {
    const table = afterRequests(getTable());
    const seat = seatOf(table, playerId);
    if (pending.has(playerId)) return onAnswer?.(false);
    const amount = withinMeans(playerId, wanted);
    pending.set(playerId, amount);

    function settle(answer: boolean | number | void): void {
      pending.delete(playerId);
      const chips = answer === true || answer === undefined ? amount : answer;
      const granted = chips !== false && chips !== 0 && grant(playerId, chips);
      if (!granted) refresh();
      onAnswer?.(granted);
    }
    whenSettled(
      () => callbacks.given.onRebuyRequest?.({ seat, playerId, amount, bot: !table.seats[seat]!.human }),
      runOnceLoaded,
      settle,
      (error) => {
        callbacks.report(blame('callback-failed', 'onRebuyRequest', error));
        settle(false);
      },
    );
    if (pending.has(playerId)) refresh();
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
    pendingChips: (playerId: string) => pending.get(playerId) ?? 0,
    askForBustedBots,
    resumeIfLoaded,
  };
}
