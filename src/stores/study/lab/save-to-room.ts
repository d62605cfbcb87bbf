/** Saves the lab's bot as one of a room's profiles. */
import { sameName } from '../../../engine/room/personas';
import type { RoomStore } from '../../room/types';
import { whileOpen } from '../../room/while-open';
import { sameValue } from '../../runtime/plain-data';
import type { LabBot } from './bot';
import { profileFile } from './bot-text';

/** What to do if the room has a different profile of the bot's name. */
export type IfTaken = 'ask' | 'replace' | 'keep-both';

/** Gives the name that the room has the bot under, or the name that is in the way. Rejects with the room's own errors. */
export const saveToRoom = (room: RoomStore, bot: LabBot, ifTaken: IfTaken) =>
  whileOpen(room, (): { saved: string } | { taken: string } => {
    const { profiles, saveProfile, importProfiles } = room.getState();
    const namesake = profiles.find(({ name }) => sameName(name, bot.name));
    // A profile that is replaced keeps the texts that its admin gave it.
    const profile = { name: bot.name, ...namesake, ...bot.parameters };
    if (namesake && !sameValue(namesake, profile)) {
      if (ifTaken === 'ask') return { taken: namesake.name };
      if (ifTaken === 'keep-both')
        return { saved: importProfiles(profileFile(bot).text, { keepBoth: true })[0].name };
    }
    saveProfile(profile);
    return { saved: profile.name };
  });
