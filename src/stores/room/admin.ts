import { checkBoolean, checkText } from '../../engine/checks';
import { checkPersona, sameName } from '../../engine/room/personas';
import { checkProfile, parseProfiles, type Profile } from '../../engine/room/profiles';
import { checkOverrides, checkScheduler } from '../../engine/room/settings';
import { registerProfile, type Floor } from './floor';
import type { Manager } from './manager';
import type { RoomAdmin } from './types';

export function createAdmin(floor: Floor, manager: Manager): Omit<RoomAdmin, 'exportProfiles'> {
  const claim = (list: 'personas' | 'profiles', name: string) =>
    floor.update(({ edited }) => edited[list].includes(name) || edited[list].push(name));

  function keepProfile(given: Profile): Profile {
    const at = floor.room.profiles.findIndex(({ name }) => sameName(name, given.name));
    // Bots know a profile by the name that it was first given.
    const profile = { ...given, name: floor.room.profiles[at]?.name ?? given.name };
    floor.update(({ profiles }) => (profiles[at < 0 ? profiles.length : at] = profile));
    claim('profiles', profile.name);
    registerProfile(floor.registry, profile);
    return profile;
  }

  return {
    setBotsEnabled(enabled) {
      checkBoolean('enabled', enabled);
      floor.update(({ admin }) => (admin.botsEnabled = enabled));
      manager.enforcePolicy();
    },
    setScheduler(changes) {
      checkScheduler(changes);
      floor.update(({ admin }) => (admin.scheduler = checkScheduler({ ...admin.scheduler, ...changes })));
    },
    setOverrides(tableId, changes) {
      const { id } = floor.table(tableId);
      checkOverrides(changes);
      const { tables } = floor.room.admin;
      const overrides = checkOverrides({ ...tables.find((table) => table.id === id)?.overrides, ...changes });
      floor.update(
        ({ admin }) => (admin.tables = [...tables.filter((table) => table.id !== id), { id, overrides }]),
      );
    },
    savePersona(given) {
      const persona = checkPersona(given);
      claim('personas', persona.name);
      floor.update(({ personas }) => {
        const known = personas.find(({ name }) => sameName(name, persona.name));
        if (known) Object.assign(known, persona);
        else personas.push({ ...persona, restsUntil: 0 });
      });
    },
    removePersona(name) {
      claim('personas', checkText('name', name));
      floor.update(
        (room) => (room.personas = room.personas.filter((persona) => !sameName(persona.name, name))),
      );
    },
    saveProfile: (profile) => void keepProfile(checkProfile(profile)),
    removeProfile(name) {
      claim('profiles', checkText('name', name));
      for (const bot of Object.values(floor.room.bots))
        if (bot.profileId === name) manager.setProfile(bot.id, null);
      floor.update((room) => (room.profiles = room.profiles.filter((profile) => profile.name !== name)));
    },
    importProfiles: (json) => parseProfiles(json).map(keepProfile),
  };
}
