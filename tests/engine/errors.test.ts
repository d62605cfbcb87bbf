import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quote } from '../../src/engine/errors';

const cut = (text) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

test('a quote is the start of the value as JSON', () => {
  const long = fc.array(fc.oneof(fc.jsonValue(), fc.string({ maxLength: 99 })), {
    maxLength: 99,
    size: 'max',
  });
  fc.assert(
    fc.property(
      fc.oneof(long, fc.object(), fc.string({ unit: 'binary', size: 'max', maxLength: 99 })),
      (value) => {
        expect(quote(value)).toBe(cut(JSON.stringify(value)));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 1);

test.each([
  ['an array with four billion holes', () => new Array(2 ** 32 - 1), `[${'null,'.repeat(20)}`],
  ['a value that is 100,000 deep', () => nested(100_000, (inner) => [inner]), '['.repeat(99)],
  ['a value that doubles a hundred times', () => nested(100, (a) => ({ a, b: a })), '{"a":'.repeat(20)],
  ['a string that is too long to escape', () => '\0'.repeat(100_000_000), `"${'\\u0000'.repeat(20)}`],
])('%s is cut short when quoted', (_, make, start) => expect(quote(make())).toBe(cut(start)));

test('a cycle is not plain data', () => {
  const cycle = [];
  cycle.push(cycle);
  expect(quote(cycle)).toBe('a value that is not plain data');
});
