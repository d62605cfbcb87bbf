import { useState } from 'react';
import type { RoomStoreState } from '../../stores/room/types';
import { downloadFile, readFile } from '../../stores/runtime/files';
import { DEFAULT_PARAMETERS } from '../../stores/study/profile-preview';
import { adminWords } from '../i18n/english/admin';
import { useWords } from '../i18n/use-words';
import { Button } from '../ui/button';
import { TextField } from '../ui/entry';
import { Choice } from '../ui/fields';
import { FileButton } from '../ui/file-button';
import { ParameterSliders } from '../ui/parameter-sliders';
import { useAttempt } from '../ui/use-attempt';
import { ProfilePreview } from './profile-preview';

const BLANK = { name: '', displayName: '', description: '' };
const LARGEST_FILE = 2_000_000;

export function ProfilesTab({ room }: { room: RoomStoreState }) {
  const words = useWords('admin', adminWords);
  const { attempt, fail, message } = useAttempt();
  const [chosen, setChosen] = useState('');
  const [texts, setTexts] = useState(BLANK);
  const [parameters, setParameters] = useState(DEFAULT_PARAMETERS);

  function edit({ name, displayName, description, ...numbers } = { ...BLANK, ...DEFAULT_PARAMETERS }) {
    setChosen(name);
    setTexts({ name, displayName, description });
    setParameters(numbers);
  }

  function save() {
    const name = texts.name.trim();
    const same = room.profiles.find((profile) => profile.name.toLowerCase() === name.toLowerCase());
    if (same && same.name !== chosen) return { error: words.nameTaken(same.name) };
    room.saveProfile({ ...texts, ...parameters });
    setChosen(same?.name ?? name);
    return words.saved(texts.displayName || name);
  }

  function importText(text: string) {
    const profiles = room.importProfiles(text);
    edit(profiles[0]);
    return words.imported(profiles.length);
  }

  return (
    <>
      <div className="fk-columns" data-wide="">
        <div>
          <Choice
            label={words.profile}
            value={chosen}
            options={[
              ['', words.newProfile],
              ...room.profiles.map(({ name, displayName }) => [name, displayName] as const),
            ]}
            onChange={(name) => edit(room.profiles.find((profile) => profile.name === name))}
          />
          {(['name', 'displayName', 'description'] as const).map((name) => (
            <TextField
              key={name}
              label={words[name]}
              value={texts[name]}
              onChange={(text) => setTexts({ ...texts, [name]: text })}
            />
          ))}
          <ProfilePreview parameters={parameters} />
        </div>
        <div>
          <ParameterSliders value={parameters} onChange={setParameters} />
        </div>
      </div>
      <div className="fk-bar">
        <Button primary onClick={() => attempt(save)}>
          {words.saveProfile}
        </Button>
        <Button disabled={!chosen} onClick={() => attempt(() => room.removeProfile(chosen)) && edit()}>
          {words.remove}
        </Button>
        <FileButton
          label={words.import}
          onFile={(file) =>
            void readFile(file, LARGEST_FILE).then((text) => attempt(() => importText(text)), fail)
          }
        />
        <Button
          disabled={room.profiles.length === 0}
          onClick={() => downloadFile('profiles.json', room.exportProfiles())}
        >
          {words.export}
        </Button>
      </div>
      {message}
    </>
  );
}
