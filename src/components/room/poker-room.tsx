import { useEffect, useRef, useState } from 'react';
import { useRoom, useRoomStore } from '../../hooks/use-room';
import type { Guest, RoomConfig, RoomStore } from '../../stores/room/types';
import { screenClientOf } from '../../stores/table/screen-client';
import { TapGuard } from '../controls/use-tap-guard';
import { roomWords } from '../i18n/english/room';
import { pickTableDisplay, type TableDisplayProps } from '../poker-table/display-props';
import { LiveTable } from '../poker-table/live-table';
import { Frame, pickDisplay } from '../table/frame';
import { ErrorBoundary, ErrorMessage } from '../ui/error-boundary';
import { useAttempt } from '../ui/use-attempt';
import { LobbyCard } from './lobby';
import { LockedNotice } from './room-notice';
import { TableBar } from './table-bar';

/** What `PokerRoom` takes. */
export interface PokerRoomProps extends Partial<RoomConfig>, TableDisplayProps {
  /** A room made with `createRoomStore` or `useRoom`, to draw in place of one made from these props. */
  store?: RoomStore;
  /** Who the visitor is at the tables. Default: `{ id: 'you' }`. */
  player?: Omit<Guest, 'seat' | 'seatIndex'>;
}

const SAMPLE: RoomConfig = {
  scheduler: { enabled: true, autoFillEnabled: true, checkIntervalSeconds: 5, stopLoss: 200, winLimit: 300 },
  tables: [
    {
      id: 'Kitchen Table',
      bigBlind: 2,
      seats: [null, 'loose-fish', 'calling-station', 'tilt', 'bill', null],
      botTargetPlayers: 5,
    },
    { id: 'Main Game', seats: [null, 'tag', 'lag', 'nit', 'maniac', 'monster-tag'], botTargetPlayers: 6 },
    {
      id: 'Four Cards',
      variant: 'omaha',
      seats: [null, 'lag', 'tag', null, 'loose-fish', null],
      botTargetPlayers: 4,
    },
    {
      id: 'Back Room',
      variant: 'stud',
      bigBlind: 20,
      seats: [null, 'old-man', null, 'nit', 'tag', null, 'lag'],
      botTargetPlayers: 5,
    },
  ],
};

function RunningRoom({
  store,
  player = { id: 'you' },
  ...props
}: TableDisplayProps & Pick<PokerRoomProps, 'player'> & { store: RoomStore }) {
  const room = useRoom(store, props);
  const { attempt, message } = useAttempt();
  // Until the visitor opens a table or the lobby, they are shown the table where they are seated.
  const [chosen, setChosen] = useState<string | null>();
  const open = room.tables.find(({ id, seats }) =>
    chosen === undefined ? seats.some((seat) => seat?.id === player.id) : id === chosen,
  );
  const shown = open && room.status !== 'locked' ? screenClientOf(store.table(open.id, player.id)) : null;

  // The pressed button is gone with the old screen, so focus moves to the new screen.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosen !== undefined && document.activeElement === document.body)
      (root.current!.firstChild as HTMLElement).focus({ preventScroll: true });
  }, [shown, chosen]);

  const choices = {
    onJoin: (id: string) => void (attempt(() => room.seatHuman(id, player)) && setChosen(id)),
    onLeave: (id: string) => void (attempt(() => room.removeHuman(id, player.id)) && setChosen(null)),
  };
  const title = props.strings?.room?.title ?? roomWords.title;

  return (
    <div ref={root} className="fk-room">
      {shown ? (
        <LiveTable
          key={open!.id}
          client={shown}
          {...pickTableDisplay(props)}
          showSetup={false}
          header={
            <TableBar
              table={open!}
              client={shown}
              playerId={player.id}
              {...choices}
              onClose={() => setChosen(null)}
            >
              {message}
            </TableBar>
          }
        >
          {props.children}
        </LiveTable>
      ) : (
        <Frame
          {...pickDisplay(props)}
          aria-label={title}
          aria-busy={room.status === 'loading'}
          tabIndex={-1}
          data-status={room.status}
        >
          {room.status === 'locked' && <LockedNotice room={room} />}
          <TapGuard>
            <div className="fk-lobby">
              {room.tables.map((listed) => (
                <LobbyCard
                  key={listed.id}
                  table={listed}
                  playerId={player.id}
                  disabled={room.status === 'locked'}
                  onOpen={setChosen}
                  {...choices}
                />
              ))}
            </div>
          </TapGuard>
          {message}
          {props.children}
        </Frame>
      )}
    </div>
  );
}

/** A lobby whose tables fill and empty themselves: join, watch and leave. With no props it has four tables. */
export function PokerRoom(props: PokerRoomProps) {
  const config = props.tables
    ? { ...props, tables: props.tables }
    : { ...SAMPLE, ...props, tables: SAMPLE.tables };
  const made = useRoomStore(config);
  if (!made.store) return <ErrorMessage error={made.error} />;
  return (
    <ErrorBoundary resetKey={props}>
      <RunningRoom {...props} store={made.store} />
    </ErrorBoundary>
  );
}
