import { memo } from 'react';
import type { LobbyTable } from '../../stores/room/types';
import { roomWords } from '../i18n/english/room';
import { gameName } from '../i18n/sentences';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { Avatar } from '../table/avatar';
import { useSlots } from '../table/slots';
import { Button } from '../ui/button';

export interface TableChoices {
  onJoin: (tableId: string) => void;
  onOpen: (tableId: string) => void;
  onLeave: (tableId: string) => void;
}

interface Props extends TableChoices {
  table: LobbyTable;
  playerId: string;
  disabled: boolean;
}

export const canJoin = ({ seats }: LobbyTable): boolean => seats.some((seat) => !seat || seat.bot);

/** One table in the lobby: its game, who sits there, and the ways in. */
export const LobbyCard = /* @__PURE__ */ memo(function LobbyCard({
  table,
  playerId,
  disabled,
  onJoin,
  onOpen,
  onLeave,
}: Props) {
  const display = useDisplay();
  const words = useWords('room', roomWords);
  const { Avatar: Face = Avatar } = useSlots();
  const { id, name, seats } = table;
  const players = seats.filter((seat) => seat !== null);
  const bots = display.markBots ? players.filter(({ bot }) => bot).length : 0;
  const seated = players.some((player) => player.id === playerId);

  return (
    <div className="fk-panel" role="group" aria-label={name}>
      <div className="fk-verdict">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span>{gameName(table, display)}</span>
      </div>
      <div className="fk-faces" aria-hidden="true">
        {seats.map((seat, at) => (
          <span key={at} title={seat ? display.nameOf(seat) : undefined}>
            {seat && <Face name={display.nameOf(seat)} src={seat.avatar} mood="neutral" />}
          </span>
        ))}
      </div>
      <div className="fk-note">
        {words.seated(players.length, seats.length)}
        {bots > 0 && ` · ${words.bots(bots)}`}
      </div>
      <div className="fk-bar" data-even="">
        <Button
          key={`in ${seated}`}
          primary
          disabled={disabled || !(seated || canJoin(table))}
          onClick={() => (seated ? onOpen : onJoin)(id)}
        >
          {seated ? words.open : words.join}
        </Button>
        <Button key={`out ${seated}`} disabled={disabled} onClick={() => (seated ? onLeave : onOpen)(id)}>
          {seated ? words.leave : words.watch}
        </Button>
      </div>
    </div>
  );
});
