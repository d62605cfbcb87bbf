/** Keeps one lab's choices, among those of the other labs that share its key. */
import { LAB_FORMAT, type LabIdentity, type SavedChoices, type SavedLabs } from '../../saves/lab-format';
import { openSmallSave, type SmallSaveOptions } from '../../saves/small-save';

/** Beyond this many under one key, the lab that was changed longest ago is forgotten. */
const MOST_LABS = 50;

type Place = Pick<SmallSaveOptions<SavedLabs, SavedLabs>, 'key' | 'storage' | 'report'>;

export async function openLabSave(identity: LabIdentity, place: Place) {
  const save = openSmallSave({ kind: 'lab', format: LAB_FORMAT, ...place });
  const hasSameBot = ({ firstBot }: LabIdentity) => firstBot === identity.firstBot;
  const isThis = (lab: LabIdentity) => hasSameBot(lab) && lab.firstMatch === identity.firstMatch;

  const labs = (await save.read())?.labs ?? [];
  // A host who changes the match must not cost the visitor their bot, so it comes along from the last lab.
  const { name, parameters } = labs.find(hasSameBot)?.choices ?? {};
  const loaded: SavedChoices = labs.find(isThis) ?? { choices: { name, parameters } };

  return {
    loaded,
    change: (edit: (earlier: SavedChoices) => SavedChoices) =>
      save.change((saved) => {
        const all = saved?.labs ?? [];
        const changed = { ...identity, ...edit(all.find(isThis) ?? loaded) };
        return { labs: [changed, ...all.filter((lab) => !isThis(lab))].slice(0, MOST_LABS) };
      }),
  };
}
