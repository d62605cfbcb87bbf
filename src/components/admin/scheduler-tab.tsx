import { useState } from 'react';
import type { SchedulerSettings, TableOverrides } from '../../engine/room/settings';
import type { RoomStoreState } from '../../stores/room/types';
import { adminWords } from '../i18n/english/admin';
import { useWords } from '../i18n/use-words';
import { Button } from '../ui/button';
import { Entry } from '../ui/entry';
import { Choice, Switch } from '../ui/fields';

type Settings = Partial<SchedulerSettings & TableOverrides>;
type Name = keyof typeof adminWords.settings;

const ROOM_ONLY: Name[] = ['enabled', 'checkIntervalSeconds'];
const TABLE_ONLY: Name[] = ['botsEnabled', 'botTargetPlayers'];
const TEXTS: Name[] = ['activeHoursStart', 'activeHoursEnd', 'timeZone'];
/** Those that an empty field turns off. */
const OPTIONAL: Name[] = ['activeHoursStart', 'activeHoursEnd', 'stopLoss', 'winLimit'];

/** Text that is not a number is passed on as it is, so that the room's refusal can quote it. */
const numberIn = (text: string) => (/^\d+([.,]\d{1,2})?$/.test(text) ? Number(text.replace(',', '.')) : text);

export function SchedulerTab({ room }: { room: RoomStoreState }) {
  const words = useWords('admin', adminWords);
  const [scope, setScope] = useState('');
  const table = room.tables.find(({ id }) => id === scope);
  const inherited: Settings = { botsEnabled: true, ...room.scheduler };
  const own: Settings = table ? table.overrides : inherited;
  const names = (Object.keys(adminWords.settings) as Name[]).filter(
    (name) => !(table ? ROOM_ONLY : TABLE_ONLY).includes(name),
  );
  const set = (changes: Settings) =>
    table ? room.setOverrides(table.id, changes) : room.setScheduler(changes);

  function field(name: Name) {
    const label = words.settings[name];
    const value = own[name] ?? inherited[name];
    if (typeof value === 'boolean')
      return <Switch key={name} label={label} on={value} onChange={(on) => set({ [name]: on })} />;
    const textual = TEXTS.includes(name);
    const cleared = (table ? name === 'botTargetPlayers' : OPTIONAL.includes(name)) ? null : undefined;
    return (
      <Entry
        key={scope + name}
        label={label}
        value={String(own[name] ?? '')}
        placeholder={String(inherited[name] ?? words.none)}
        inputMode={textual ? 'text' : 'decimal'}
        onCommit={(text) => set({ [name]: text === '' ? cleared : textual ? text : numberIn(text) })}
      />
    );
  }

  return (
    <>
      <div className="fk-columns">
        <Choice
          label={words.settingsFor}
          value={scope}
          options={[['', words.wholeRoom], ...room.tables.map(({ id, name }) => [id, name] as const)]}
          onChange={setScope}
        />
        <div className="fk-note">{table && words.inherits}</div>
      </div>
      <div className="fk-columns">{names.map(field)}</div>
      <div className="fk-bar">
        <Button onClick={() => set(Object.fromEntries(names.map((name) => [name, undefined])))}>
          {words.reset}
        </Button>
      </div>
    </>
  );
}
