/** Holds a learner's progress, and keeps it in storage. A change shows at once, whether or not it can be saved. */
import { NO_PROGRESS, type Progress } from '../../../engine/drills/score';
import type { PokerError } from '../../../engine/errors';
import { indexedDbStorage } from '../../saves/browser';
import { openSmallSave } from '../../saves/small-save';
import { TRAINER_FORMAT } from '../../saves/trainer-format';
import type { AsyncStorage } from '../../saves/types';

export { scoreIn } from '../../../engine/drills/score';

/** `failing`: the storage is blocked or full. `set-aside`: what it held could not be read, and is left as it was. */
export type SaveTrouble = 'failing' | 'set-aside' | null;

interface Options {
  /** `false` keeps nothing. */
  key: string | false;
  storage: AsyncStorage | undefined;
  onChange: (change: { progress?: Progress; saveTrouble?: SaveTrouble }) => void;
  report: (error: PokerError) => void;
}

export function keepProgress({ key, storage: given, onChange, report }: Options) {
  let progress = NO_PROGRESS;
  const show = (value: Progress | null) => onChange({ progress: (progress = value ?? NO_PROGRESS) });

  function open(key: string, storage: AsyncStorage) {
    /** The notice of this lasts for the visit, though the new score is saved well. */
    let isSetAside = false;
    async function setItem(name: string, text: string): Promise<void> {
      try {
        await storage.setItem(name, text);
      } catch (error) {
        onChange({ saveTrouble: 'failing' });
        throw error;
      }
      onChange({ saveTrouble: isSetAside ? 'set-aside' : null });
    }
    return openSmallSave({
      kind: 'trainer',
      key,
      format: TRAINER_FORMAT,
      storage: { getItem: (name) => storage.getItem(name), setItem },
      report(error) {
        isSetAside ||= error.code !== 'storage-failed';
        onChange({ saveTrouble: error.code === 'storage-failed' ? 'failing' : 'set-aside' });
        report(error);
      },
    });
  }

  const storage = given ?? (typeof indexedDB === 'undefined' ? undefined : indexedDbStorage());
  const save = key !== false && storage ? open(key, storage) : null;

  return {
    /** Takes in what other pages have saved. */
    async load(): Promise<void> {
      if (save) show(await save.read());
      else if (key !== false) onChange({ saveTrouble: 'failing' });
    },
    /** `edit` is made again to whatever is stored, so it must be pure. */
    change(edit: (progress: Progress) => Progress): void {
      show(edit(progress));
      void save?.change((saved) => edit(saved ?? NO_PROGRESS)).then(show);
    },
  };
}
