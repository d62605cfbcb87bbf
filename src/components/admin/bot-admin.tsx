import type { CSSProperties } from 'react';
import { useRoom } from '../../hooks/use-room';
import type { RunOptions } from '../../hooks/use-running';
import type { RoomStore, RoomStoreState } from '../../stores/room/types';
import { adminWords } from '../i18n/english/admin';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { LockedNotice } from '../room/room-notice';
import { Frame, pickDisplay, type DisplayOptions } from '../table/frame';
import { Switch } from '../ui/fields';
import { Figures } from '../ui/figures';
import { Tabs } from '../ui/tabs';
import { BotsTab } from './bots-tab';
import { PersonasTab } from './personas-tab';
import { ProfilesTab } from './profiles-tab';
import { SchedulerTab } from './scheduler-tab';
import { SessionsTab } from './sessions-tab';

/** What `BotAdmin` takes. */
export interface BotAdminProps extends Pick<DisplayOptions, 'theme' | 'strings' | 'slots'>, RunOptions {
  /** The room, from `createRoomStore` or `useRoom`. */
  store: RoomStore;
  className?: string;
  style?: CSSProperties;
}

const STATS = ['totalBots', 'botsAtTables', 'botsInPool', 'tablesWithBots'] as const;

function Admin({ room }: { room: RoomStoreState }) {
  const { decimal } = useDisplay();
  const words = useWords('admin', adminWords);
  const stats = room.getStats();
  return (
    <>
      <div className="fk-panel">
        <div className="fk-columns">
          <Switch label={words.botsMayPlay} on={room.policy.admin} onChange={room.setBotsEnabled} />
          <Figures rows={STATS.map((name) => [words[name], decimal(stats[name])])} />
        </div>
        {!room.policy.host && <div className="fk-note">{words.hostSaysNo}</div>}
        <div className="fk-warning" role="alert">
          {room.problem}
        </div>
      </div>
      <Tabs
        label={words.title}
        tabs={[
          [words.bots, <BotsTab room={room} />],
          [words.scheduler, <SchedulerTab room={room} />],
          [words.profiles, <ProfilesTab room={room} />],
          [words.personas, <PersonasTab room={room} />],
          [words.sessions, <SessionsTab room={room} />],
        ]}
      />
    </>
  );
}

/** Tunes a room without code: the policy, bots, the scheduler, profiles, personas and sessions. */
export function BotAdmin(props: BotAdminProps) {
  const room = useRoom(props.store, props);
  return (
    <Frame
      {...pickDisplay(props)}
      aria-label={props.strings?.admin?.title ?? adminWords.title}
      data-status={room.status}
    >
      {room.status === 'locked' ? <LockedNotice room={room} /> : <Admin room={room} />}
    </Frame>
  );
}
