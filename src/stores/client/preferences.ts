import { createStore } from 'zustand/vanilla';
import { checkBoolean, checkObject } from '../../engine/checks';

/** What the visitor has chosen about how a table looks and sounds. One that is left out follows the table's props. */
export interface Preferences {
  fourColor?: boolean;
  inBigBlinds?: boolean;
  sound?: boolean;
}

/** The tables of a room share one of these, so that a choice follows the visitor from table to table. */
export const createPreferencesStore = () => createStore<Preferences>(() => ({}));

export type PreferencesStore = ReturnType<typeof createPreferencesStore>;

export function checkPreferences(changes: Preferences): Preferences {
  checkObject('preferences', changes, ['fourColor', 'inBigBlinds', 'sound']);
  for (const [name, value] of Object.entries(changes)) if (value !== undefined) checkBoolean(name, value);
  return changes;
}
