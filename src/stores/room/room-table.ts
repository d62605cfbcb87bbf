import { checkInteger, checkText } from '../../engine/checks';
import { checkOverrides, pickOverrides, type TableOverrides } from '../../engine/room/settings';
import { afterRequests } from '../../engine/table/queue';
import type { Input, Newcomer, TableState } from '../../engine/table/state';
import { step } from '../../engine/table/step';
import type { TableKey } from '../../engine/table/streams';
import type { PreferencesStore } from '../client/preferences';
import { sameValue } from '../runtime/plain-data';
import { splitCast, toNewcomer, type Registry, type SeatConfig } from '../strategies/seats';
import type { Change } from '../table/runner';
import { buildTable, type TableCore } from '../table/store';
import type { TableConfig } from '../table/types';
import type { LobbyTable, RoomTableConfig } from './types';

/** A table in a room. */
export interface RoomTable {
  id: string;
  name: string;
  core: TableCore;
  overrides: TableOverrides;
  /** Whether its cards follow from the room's seed or rng. */
  hasRoomsChance: boolean;
  /** The bots that its config seats. */
  residents: { seat: number; bot: Newcomer }[];
  /** The table once everyone who is coming or going has done so. */
  future: () => TableState;
  /** Throws at once if the input would be refused, even where the table is busy and takes it later. */
  check: (...inputs: Input[]) => void;
  /** `carryOut` stands in for handing the input straight to the table. */
  send: (input: Input, carryOut?: () => void) => void;
  /** Goes on from a saved table, under the host's config of today; or, with none, starts afresh. `key` replaces its own. */
  restore: (saved: TableState | undefined, key?: TableKey) => void;
}

/** `registry` is the room's, and gains the strategies that this table brings. */
export function createRoomTable(
  config: RoomTableConfig,
  defaults: TableConfig,
  { registry, preferences }: { registry: Registry; preferences: PreferencesStore },
  onChange: (table: RoomTable, change?: Change) => void,
): RoomTable {
  const id = checkText('The id of a table', config?.id);
  const { seats = 6, name = id } = config;
  const listed =
    typeof seats === 'number' ? Array<null>(checkInteger('seats', seats, 2, 10)).fill(null) : seats;
  const cast = splitCast({ ...config, seats: listed }, registry, `${id}-`);
  const residents: RoomTable['residents'] = [];
  const humans = cast.seats!.map((seat, index): SeatConfig => {
    const player = seat ? toNewcomer(registry, `seats[${index}]`, seat) : null;
    if (player && !player.human) residents.push({ seat: index, bot: player });
    return player?.human ? seat! : null;
  });

  const core = buildTable(
    {
      ...defaults,
      ...config,
      clock: defaults.clock,
      rng: config.rng ?? defaults.rng,
      seats: humans,
      strategies: undefined,
      botStrategy: undefined,
    },
    {
      registry,
      preferences,
      gather: 1000,
      // The room runs its tables, so a component that shows one does not stop it as it unmounts.
      retain: () => () => {},
      onChange: (change) => onChange(table, change),
    },
  );
  const { runner } = core;
  const fresh = runner.getTable();
  const queued: Input[] = [];
  const after = (inputs: Input[]) =>
    inputs.reduce((state, input) => step(state, input, 0).state, runner.getTable());

  const table: RoomTable = {
    id,
    name: checkText('The name of a table', name),
    core,
    overrides: checkOverrides({ ...pickOverrides(config), ...config.overrides }),
    hasRoomsChance: defaults.rng !== undefined && config.seed === undefined && config.rng === undefined,
    residents,
    future: () => afterRequests(after(queued)),
    check: (...inputs) => void after([...queued, ...inputs]),
    send(input, carryOut = () => runner.dispatch(input)) {
      table.check(input);
      queued.push(input);
      runner.run(() => {
        queued.shift();
        carryOut();
      });
    },
    restore: (saved, key) =>
      runner.run(() => {
        runner.replace({ ...(saved ?? fresh), key: key ?? saved?.key ?? runner.getTable().key });
        const { settings, seats } = table.future();
        const { options } = fresh.settings;
        // Seats are added, but none is taken away while someone is in it.
        const length = Math.max(fresh.seats.length, seats.findLastIndex(Boolean) + 1);
        if (sameValue(settings.options, options) && length === seats.length) return;
        const unset = Object.fromEntries(Object.keys(settings.options).map((option) => [option, undefined]));
        runner.run(() =>
          runner.dispatch({
            type: 'configure',
            options: { ...unset, ...options },
            seats: Array.from({ length }),
          }),
        );
      }),
  };
  return table;
}

export function lobbyRow({ id, name, future }: RoomTable, overrides: TableOverrides): LobbyTable {
  const { seats, settings } = future();
  const { variant, betting, smallBlind, bigBlind, smallBet, bigBet } = settings.rules;
  return {
    id,
    name,
    variant,
    betting,
    smallBlind,
    bigBlind,
    smallBet,
    bigBet,
    seats: seats.map(
      (seat) =>
        seat && { id: seat.id, name: seat.name, avatar: seat.avatar, bot: !seat.human, stack: seat.stack },
    ),
    overrides,
  };
}
