import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { LobbyTable } from '../../stores/room/types';
import type { ScreenClient } from '../../stores/table/screen-client';
import { useTapGuard } from '../controls/use-tap-guard';
import { roomWords } from '../i18n/english/room';
import { useWords } from '../i18n/use-words';
import { Button } from '../ui/button';
import { canJoin, type TableChoices } from './lobby';

interface Props extends Omit<TableChoices, 'onOpen'> {
  table: LobbyTable;
  client: ScreenClient;
  playerId: string;
  onClose: () => void;
  children: ReactNode;
}

/** The way back to the lobby, and into or out of a seat. */
export function TableBar({ table, client, playerId, onJoin, onLeave, onClose, children }: Props) {
  const words = useWords('room', roomWords);
  const seated = table.seats.some((seat) => seat?.id === playerId);
  const waiting = useStore(client, ({ view }) => seated && view.viewerSeat === null);
  const root = useRef<HTMLDivElement>(null);
  useTapGuard(root);
  // A table that the visitor paused resumes when they go back to the lobby. StrictMode's trial unmount leaves the bar in the page.
  useEffect(() => {
    const bar = root.current!;
    return () => void (bar.isConnected || client.local?.resume());
  }, [client]);

  return (
    <div ref={root} className="fk-panel">
      <div className="fk-bar">
        <Button onClick={onClose}>{words.lobby}</Button>
        <strong>
          <bdi>{table.name}</bdi>
        </strong>
        <Button
          key={String(seated)}
          primary={!seated}
          disabled={!seated && !canJoin(table)}
          onClick={() => (seated ? onLeave : onJoin)(table.id)}
        >
          {seated ? words.leave : words.join}
        </Button>
      </div>
      <div className="fk-note" role="status">
        {waiting && words.nextHand}
      </div>
      {children}
    </div>
  );
}
