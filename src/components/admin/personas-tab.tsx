import { useState } from 'react';
import type { RoomStoreState } from '../../stores/room/types';
import { useDisplay } from '../display/context';
import { useWords } from '../display/use-words';
import { Button } from '../panels/button';
import { TextField } from '../panels/entry';
import { Tool } from '../panels/sheet';
import { useAttempt } from '../panels/use-attempt';
import { Avatar } from '../seat/avatar';
import { adminWords } from './words';

export function PersonasTab({ room }: { room: RoomStoreState }) {
  const { Avatar: Face = Avatar } = useDisplay().slots;
  const words = useWords('admin', adminWords);
  const { attempt, message } = useAttempt();
  const [draft, setDraft] = useState({ name: '', avatar: '' });
  const worn = new Set(room.bots.map(({ session }) => session?.persona));

  const save = () =>
    attempt(() => {
      room.savePersona(draft);
      setDraft({ name: '', avatar: '' });
      return words.saved(draft.name);
    });

  return (
    <>
      <div className="fk-columns">
        <TextField label={words.name} value={draft.name} onChange={(name) => setDraft({ ...draft, name })} />
        <TextField
          label={words.avatar}
          value={draft.avatar}
          onChange={(avatar) => setDraft({ ...draft, avatar })}
        />
        <Button primary onClick={save}>
          {words.savePersona}
        </Button>
      </div>
      {message}
      <div className="fk-columns" data-narrow="">
        {[...room.personas].reverse().map(({ name, avatar }) => (
          <div key={name} className="fk-item">
            <Face name={name} src={avatar} mood="neutral" />
            <div className="fk-verdict">
              <strong>
                <bdi>{name}</bdi>
              </strong>
              {worn.has(name) && <span>{words.inUse}</span>}
            </div>
            <Tool icon="close" label={`${words.remove}: ${name}`} onClick={() => room.removePersona(name)} />
          </div>
        ))}
      </div>
    </>
  );
}
