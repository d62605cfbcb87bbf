import { expect, test } from 'vitest';
import { cardCode, parseCards } from '../../../src/engine';
import { expectRefusal } from '../../support/errors';

test.each(['AsTd', 'AS TD', 'as,10d', 'A♠10♦', 'A♠️ T♦️', ' [As Td] ', 'As10D', ['As', '10♦'], ['AsTd']])(
  '%j reads as the ace of spades and the ten of diamonds',
  (text) => expect(parseCards(text)).toEqual(['As', 'Td']),
);

test.each([
  ['As Xx', 'Xx'],
  ['1s', '1s'],
  ['AsK', 'K'],
  ['??', '??'],
  [[7], '7'],
  [null, 'null'],
])('%j is refused, naming %s', (text, named) => expectRefusal(() => parseCards(text), 'invalid-card', named));

test('a card twice is refused, however it is spelled', () => {
  expectRefusal(() => parseCards('Td 2c 10♦'), 'duplicate-card', 'Td');
});

test('codes run from the deuce of clubs to the ace of spades', () => {
  expect(['2c', '2s', '3c', 'As', 'A♠'].map(cardCode)).toEqual([0, 3, 4, 51, 51]);
  expectRefusal(() => cardCode('AsKs'), 'invalid-card', 'AsKs');
});
