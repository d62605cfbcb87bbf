/** `store.connect`: a client that sees what one player may see, and can do only what that player may do. */
import { checkObject, checkText } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import { afterRequests } from '../../engine/table/queue';
import { abilitiesAtSeat } from '../client/abilities';
import { isUnavailable } from '../../engine/table/choices';
import { checkCommand, toResult } from '../client/commands';
import type { Countdown, TableClient, TableClientState, TableCommand } from '../client/types';
import { deriveStore } from '../runtime/derived-store';
import { toNewcomer } from '../strategies/seats';
import type { TableInternals } from './actions';
import { checkAvailable, notAllowed, runCommand, senderSeat } from './run-command';
import type { Change } from './runner';
import type { PlayerProfile, TableStoreState } from './types';
import { createViewerStore } from './viewer-store';

/** How a client's player comes and goes. A room has its own way, in which a bot gives up its seat. */
export interface Seating {
  hasSeat: () => boolean;
  sit: (player: PlayerProfile & { id: string; stack: number }, seat: number | undefined) => void;
  leave: (playerId: string) => void;
}

const SPECTATOR = { viewer: null, reveal: false };

function createPlayerClient(
  internals: TableInternals,
  countdown: Countdown,
  playerId: string | null,
  given?: Seating,
) {
  const { runner } = internals;
  const { api, viewer, update, isWatched } = createViewerStore(internals, {
    viewer: playerId,
    reveal: false,
  });
  const nextHand = () => afterRequests(runner.getTable());
  const seating: Seating = given ?? {
    hasSeat: () => nextHand().seats.includes(null),
    sit: (player, seat) => api.getState().join({ ...player, human: true }, seat),
    leave: (id) => api.getState().leave(id),
  };
  let profile: PlayerProfile = {};
  let waitingCommands = 0;

  const isPlayer = () => viewer.options !== SPECTATOR;
  const willBeSeated = () => nextHand().seats.some((player) => player?.id === playerId);

  function stateOf({ view, history, preferences }: TableStoreState): TableClientState {
    const mayMove = isPlayer() && !view.tournament && !isUnavailable(view);
    const can = {
      ...abilitiesAtSeat(view),
      sit: mayMove && view.viewerSeat === null && !willBeSeated() && seating.hasSeat(),
      leave: mayMove && willBeSeated(),
      prefer: isPlayer(),
    };
    const hasChosen = isPlayer() && Object.keys(preferences).length > 0;
    return { view, can, history: history(), connection: 'connected', ...(hasChosen && { preferences }) };
  }

  /** Gives the chips to buy, once it is sure that they leave the player within the table's limit. */
  function checkBuyIn(name: string, wanted: number | undefined, held: number): number {
    const { stack } = nextHand().settings;
    const limit = internals.maxBuyIn ?? 2 * stack;
    if (held >= limit) notAllowed(`You have ${held} chips, and this table sells them only up to ${limit}.`);
    const chips = wanted ?? Math.min(stack, limit - held);
    if (chips >= 1 && held + chips <= limit) return chips;
    throw new PokerError('invalid-chips', `${name} must be from 1 to ${limit - held}, but it is ${chips}.`);
  }

  async function rebuy(wanted: number | undefined): Promise<void> {
    const { view } = api.getState();
    const { id, seat, stack, rebuying } = senderSeat(view);
    // Chips in the pot count as the player's until the hand is over.
    const held = view.handOver ? stack : runner.getTable().seats[seat]!.stack;
    const chips = checkBuyIn('The rebuy', wanted, held + rebuying);
    const granted = await new Promise((resolve) => runner.run(() => runner.requestRebuy(id, chips, resolve)));
    if (!granted) notAllowed('The rebuy was not granted.');
  }

  function carryOut(command: TableCommand): void | Promise<void> {
    if (playerId === null) notAllowed('A spectator can only watch.');
    if (!isPlayer()) notAllowed(`${quote(playerId)} is the id of a bot, so this client can only watch.`);
    const store = api.getState();
    checkAvailable(store.view);
    switch (command.type) {
      case 'sit':
        if (store.view.viewerSeat !== null || willBeSeated()) notAllowed('You have a seat already.');
        return seating.sit(
          {
            ...profile,
            id: playerId,
            name: profile.name ?? playerId,
            stack: checkBuyIn('buyIn', command.buyIn, 0),
          },
          command.seat,
        );
      case 'leave':
        if (!willBeSeated()) notAllowed('You have no seat to leave.');
        return seating.leave(playerId);
      case 'rebuy':
        return rebuy(command.amount);
      default:
        return runCommand(command, store.view, store);
    }
  }

  /** A command that is sent from inside one of the table's callbacks waits until the table has finished its work. */
  async function carryOutInTurn(command: TableCommand): Promise<void> {
    if (runner.isBusy() || waitingCommands > 0) {
      waitingCommands++;
      await Promise.resolve();
      waitingCommands--;
    }
    return carryOut(command);
  }

  function follow(change?: Change): void {
    const { seats, dealtTo } = runner.getTable();
    // A bot's cards are nobody's to see, even if a client was made with the id that the bot has, or later gets.
    if (playerId === null || seats.some((player) => player?.id === playerId && !player.human))
      viewer.options = SPECTATOR;
    update(change, playerId === null || dealtTo.includes(playerId) || isWatched());
  }
  follow();

  const { getState, subscribe } = deriveStore(api, stateOf);
  const client: TableClient = {
    getState,
    subscribe,
    countdown,
    send: (command) => toResult(() => carryOutInTurn(checkCommand(command))),
  };
  return { client, follow, isWatched, setProfile: (next: PlayerProfile) => void (profile = next) };
}

/** A table's clients. Each player has one, and all spectators share one. */
export function createPlayerClients(internals: TableInternals, countdown: Countdown, seating?: Seating) {
  const clients = new Map<string | null, ReturnType<typeof createPlayerClient>>();

  function checkProfile(profile: PlayerProfile): PlayerProfile {
    checkObject('The profile', profile, ['name', 'avatar', 'data']);
    const { avatar, data } = toNewcomer(internals.registry, 'The profile', { ...profile, human: true });
    return { name: profile.name, avatar: avatar ?? undefined, data };
  }

  function connect(playerId: string | null, profile?: PlayerProfile): TableClient {
    if (playerId !== null) checkText("The player's id (or null for a spectator)", playerId);
    const checked = profile === undefined ? undefined : checkProfile(profile);
    const made = clients.get(playerId) ?? createPlayerClient(internals, countdown, playerId, seating);
    clients.set(playerId, made);
    if (checked) made.setProfile(checked);
    return made.client;
  }

  return {
    connect,
    update: (change?: Change) => clients.forEach(({ follow }) => follow(change)),
    isWatched: () => [...clients.values()].some(({ isWatched }) => isWatched()),
  };
}
