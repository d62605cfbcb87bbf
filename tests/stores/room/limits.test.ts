import { expect, test } from 'vitest';
import { expectRefusal } from '../../support/errors';
import { openRoom } from '../../support/room';

const named = (count) => Array.from({ length: count }, (_, i) => ({ name: `p${i}` }));

test('a file of as many profiles as fit is imported, in order', () => {
  const room = openRoom({ profiles: [{ name: 'P7', description: 'old' }] });
  const profiles = named(50_000);
  expect(room.importProfiles(JSON.stringify(profiles))).toHaveLength(50_000);
  const others = profiles.map(({ name }) => name).filter((name) => name !== 'p7');
  expect(room.now().profiles.map(({ name }) => name)).toEqual(['P7', ...others]);
  expect(room.now().profiles[0].description).toBe('');
});

test('a long run of digits that is no number is refused by name', () => {
  const file = JSON.stringify({ name: 'a', aggression: `${'1'.repeat(900_000)}x` });
  expectRefusal(() => openRoom().importProfiles(file), 'invalid-option', 'aggression');
});

test('a deeply nested file is refused with a message that quotes its start', () => {
  const file = '['.repeat(400_000) + ']'.repeat(400_000);
  expectRefusal(() => openRoom().importProfiles(file), 'invalid-option', 'profiles[0]', '[[[[');
});

test('one persona of many is changed, and another removed', () => {
  const room = openRoom({ personas: named(50_000) });
  room.savePersona({ name: 'P49999', avatar: 'face.png' });
  room.removePersona('P0');
  expect(room.now().personas).toHaveLength(49_999);
  expect(room.now().personas.at(-1)).toMatchObject({ name: 'P49999', avatar: 'face.png' });
});
