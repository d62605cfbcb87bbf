import { checkBoolean, checkText } from '../../engine/checks';
import { checkPersona, nameKey, sameName } from '../../engine/room/personas';
import { checkProfile, parseProfiles, type Profile } from '../../engine/room/profiles';
import { checkOverrides, checkScheduler } from '../../engine/room/settings';
import { registerProfile, type Floor } from './context';
import type { Manager } from './manager';
import type { RoomAdmin } from './types';

export function createAdmin(floor: Floor, manager: Manager): Omit<RoomAdmin, 'exportProfiles'> {
  function claim(list: 'personas' | 'profiles', names: string[]): void {
    const all = [...new Set([...floor.room.edited[list], ...names])];
    if (all.length > floor.room.edited[list].length) floor.update(({ edited }) => (edited[list] = all));
  }

  /** The room is edited once for them all, because each edit copies its lists. */
  function keepProfiles(given: Profile[]): Profile[] {
    const byName = new Map(floor.room.profiles.map((profile) => [nameKey(profile.name), profile]));
    // Bots know a profile by the name that it was first given.
    const kept = given.map((profile) => ({
      ...profile,
      name: byName.get(nameKey(profile.name))?.name ?? profile.name,
    }));
    for (const profile of kept) {
      byName.set(nameKey(profile.name), profile);
      registerProfile(floor.registry, profile);
    }
    floor.update((room) => (room.profiles = [...byName.values()]));
    claim(
      'profiles',
      kept.map(({ name }) => name),
    );
    return kept;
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
      claim('personas', [persona.name]);
      const at = floor.room.personas.findIndex(({ name }) => sameName(name, persona.name));
      floor.update(({ personas }) =>
        at < 0 ? personas.push({ ...persona, restsUntil: 0 }) : Object.assign(personas[at], persona),
      );
    },
    removePersona(name) {
      claim('personas', [checkText('name', name)]);
      const others = floor.room.personas.filter((persona) => !sameName(persona.name, name));
      floor.update((room) => (room.personas = others));
    },
    saveProfile: (profile) => void keepProfiles([checkProfile(profile)]),
    removeProfile(name) {
      claim('profiles', [checkText('name', name)]);
      for (const bot of Object.values(floor.room.bots))
        if (bot.profileId === name) manager.setProfile(bot.id, null);
      const others = floor.room.profiles.filter((profile) => profile.name !== name);
      floor.update((room) => (room.profiles = others));
    },
    importProfiles: (json) => keepProfiles(parseProfiles(json)),
  };
}
