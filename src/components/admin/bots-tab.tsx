import { useState } from 'react';
import type { RoomBot } from '../../engine/room/state';
import type { RoomStoreState } from '../../stores/room/types';
import { adminWords } from '../i18n/english/admin';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { Avatar } from '../table/avatar';
import { useSlots } from '../table/slots';
import { Button } from '../ui/button';
import { Choice } from '../ui/fields';
import { useAttempt } from '../ui/use-attempt';

const PROFILE = 'profile:';

interface RowProps {
  room: RoomStoreState;
  bot: RoomBot;
  attempt: ReturnType<typeof useAttempt>['attempt'];
}

function BotRow({ room, bot, attempt }: RowProps) {
  const { strings } = useDisplay();
  const words = useWords('admin', adminWords);
  const { Avatar: Face = Avatar } = useSlots();
  const { id, session, strategy, profileId } = bot;
  const table = room.tables.find((listed) => listed.id === session?.tableId);
  const name = session?.persona ?? bot.name;
  const avatar = table?.seats.find((seat) => seat?.id === id)?.avatar ?? bot.avatar;
  const where = !session ? words.idle : session.reason ? words.leaving : table?.name;

  return (
    <div className="fk-item" role="group" aria-label={name}>
      <Face name={name} src={avatar} mood="neutral" />
      <div className="fk-verdict">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span>
          {where} · {words.record(bot.handsWon, bot.handsLost)}
        </span>
      </div>
      <div className="fk-bar">
        <select
          className="fk-field"
          aria-label={words.profileOf(name)}
          value={profileId ?? ''}
          onChange={({ target }) => attempt(() => room.setStrategyProfile(id, target.value || null))}
        >
          <option value="">
            {Object.hasOwn(strings.strategies, strategy) ? strings.strategies[strategy] : strategy}
          </option>
          {room.profiles.map((profile) => (
            <option key={profile.name} value={profile.name}>
              {profile.displayName}
            </option>
          ))}
        </select>
        <Button
          disabled={!!session?.reason}
          onClick={() => attempt(() => (session ? room.removeBotFromTable(id) : room.removeBot(id)))}
        >
          {session ? words.standUp : words.remove}
        </Button>
      </div>
    </div>
  );
}

export function BotsTab({ room }: { room: RoomStoreState }) {
  const { strings } = useDisplay();
  const words = useWords('admin', adminWords);
  const { attempt, message } = useAttempt();
  const [tableId, setTableId] = useState(room.tables[0]?.id ?? '');
  const [plays, setPlays] = useState('');
  const options = plays.startsWith(PROFILE)
    ? { strategyProfileId: plays.slice(PROFILE.length) }
    : { strategy: plays || undefined };

  return (
    <>
      <div className="fk-columns">
        <Choice
          label={words.table}
          value={tableId}
          options={room.tables.map(({ id, name }) => [id, name])}
          onChange={setTableId}
        />
        <Choice
          label={words.plays}
          value={plays}
          options={[
            ['', words.anyStyle],
            ...room.profiles.map(({ name, displayName }) => [PROFILE + name, displayName] as const),
            ...Object.entries(strings.strategies),
          ]}
          onChange={setPlays}
        />
        <Button primary onClick={() => attempt(() => room.addBotToTable(tableId, options))}>
          {words.addBot}
        </Button>
      </div>
      {message}
      {room.bots.length === 0 && <div className="fk-note">{words.noBots}</div>}
      <div className="fk-columns" data-wide="">
        {room.bots.map((bot) => (
          <BotRow key={bot.id} room={room} bot={bot} attempt={attempt} />
        ))}
      </div>
    </>
  );
}
