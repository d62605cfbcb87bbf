import { expect, test } from 'vitest';
import { calculateEquity, parseCards } from '../../../src/engine';
import { expectRefusal } from '../../support/errors';

test('any amount of space may part two cards', () => {
  expect(parseCards(`A♠${' \ufe0f'.repeat(10_000_000)}Kd`)).toEqual(['As', 'Kd']);
});

test('a card that is written millions of times is refused as a repeat', () => {
  expectRefusal(() => parseCards('As'.repeat(50_000_000)), 'duplicate-card', 'As');
});

test('unknown cards past the limit are refused', () => {
  const board = '??'.repeat(50_000_000);
  expectRefusal(() => calculateEquity({ hands: ['AhKh', 'QsQd'], board }), 'input-too-large', '1000 cards');
});

test('an array with four billion holes is refused at its first', () => {
  expectRefusal(() => parseCards(new Array(2 ** 32 - 1)), 'invalid-card', 'undefined');
});
