import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatHandHistory, parseHandHistory } from '../../../src/engine';
import { parseInSteps } from '../../../src/engine/history/formats/parse';
import { linesOf, withPlainSpaces } from '../../../src/engine/history/text';
import { STARS } from './sample';

const { hands } = parseHandHistory(STARS);
const PHH = formatHandHistory(hands, 'phh');
const OHH = formatHandHistory(hands, 'ohh');

const inStars = (lines) => STARS.replace('*** HOLE', (next) => `${lines}\n${next}`);
const inPhh = (lines) => PHH.replace('actions =', (next) => `${lines}\n${next}`);
const inOhh = (field) => OHH.replace('"players"', (next) => `${field}${next}`);
const withAction = (action) => PHH.replace('actions = [', (start) => `${start}"${action}",`);
function editedOhh(edit) {
  const data = JSON.parse(OHH);
  edit(data.ohh);
  return JSON.stringify(data);
}

describe('what makes no difference', () => {
  const long = 'x'.repeat(10_000_000);

  test.each([
    ['30 million newlines in PokerStars text', () => inStars('\n'.repeat(30_000_000)), STARS],
    ['30 million newlines in PHH', () => inPhh('\n'.repeat(30_000_000)), PHH],
    ['10 million quoted newlines in OHH', () => inOhh('\n>'.repeat(10_000_000)), OHH],
    ['a no-break space in a long PHH string', () => inPhh(`_note = "\u00a0${long}"`), PHH],
    ['a no-break space in a long OHH string', () => inOhh(`"note":"\u00a0${long}",`), OHH],
    ['a PHH string that is full of commas', () => inPhh(`_note = '''it's${','.repeat(2e6)}''''`), PHH],
    ['a PHH comment that is full of commas', () => inPhh(`# ${','.repeat(2e6)}`), PHH],
    ['an OHH string that is full of commas', () => inOhh(`"note":"\\"${','.repeat(2e6)}",`), OHH],
  ])('%s', (_, make, plain) => expect(parseHandHistory(make())).toEqual(parseHandHistory(plain)));
});

test.each([
  ['PokerStars text', (gap) => inStars(`${gap}Cy: dances`), 'Cy: dances'],
  ['a PHH field', (gap) => inPhh(`${gap}oops`), 'oops'],
  ['a PHH action', (gap) => PHH.replace('actions = [', (start) => `${start}${gap}"p9 f",`), 'p9 f'],
  ['OHH', (gap) => `${OHH}${gap}{"ohh": 1}`, '"ohh": 1'],
])('a fault in %s keeps its line after a long gap', (_, make, fault) => {
  const text = make('\n \r\n\r\r\n\r \n'.repeat(1000));
  const line = text.split(/\r{0,2}\n|\r/).findIndex((written) => written.includes(fault)) + 1;
  expect(parseHandHistory(text).problems).toMatchObject([{ line }]);
});

test('every line that is not blank keeps its number', () => {
  const piece = fc.constantFrom('\n', '\n\n\n', '\r', '\r\n', ' ', '>', 'a');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: 'max' }), fc.boolean(), (text, quoted) => {
      const all = text
        .split(/\r{0,2}\n|\r/)
        .map((line, i) => ({ text: (quoted ? line.replace(/^[> ]+/, '') : line).trim(), number: i + 1 }));
      const filled = (lines) => lines.filter((line) => line.text);
      expect(filled([...linesOf(text, quoted)])).toMatchObject(filled(all));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['a_"b_c"_d', 'a "b_c" d'],
  ['"\\"_"_', '"\\"_" '],
  [`'\\'_"'_"_`, `'\\' "'_" `],
  ['_"open_', ' "open_'],
])('in %s only the no-break spaces outside quotes become plain', (given, plain) => {
  const unbroken = (text) => text.replaceAll('_', '\u00a0');
  expect(withPlainSpaces(unbroken(given))).toBe(unbroken(plain));
});

describe('what is refused, sparing the next hand', () => {
  test.each([
    [
      'lines of PokerStars text',
      () => inStars('x\n'.repeat(1_000_000)),
      STARS,
      'lines; the limit is 1000000',
    ],
    ['lines of PHH', () => inPhh('#\n'.repeat(1_000_000)), PHH, 'lines; the limit is 1000000'],
    ['quoted lines of OHH', () => inOhh('\n>x'.repeat(1_000_000)), OHH, 'lines; the limit is 1000000'],
    ['PHH arrays', () => inPhh(`_a = [${'[],'.repeat(3e6)}]`), PHH, '1000000 values'],
    [
      'PHH arrays after odd quotes',
      () => inPhh(`_a = ['''x'x'''', ${'[],'.repeat(3e6)}]`),
      PHH,
      '1000000 values',
    ],
    ['dots in a PHH key', () => inPhh(`${'a.'.repeat(2e6)}a = 1`), PHH, '1000000 values'],
    ['PHH escapes', () => inPhh(`_a = "${'\\n'.repeat(10_000_001)}"`), PHH, '10000000 escapes'],
    ['levels of OHH', () => inOhh(`"a":${'['.repeat(2e6)}${']'.repeat(2e6)},`), OHH, '1000000 values'],
    [
      'cards on an OHH street',
      () => editedOhh((hand) => (hand.rounds[1].cards = '??'.repeat(500_000))),
      OHH,
      '1000 cards',
    ],
    ['cards in a PHH deal', () => withAction(`d dh p1 ${'??'.repeat(500_000)}`), PHH, '1000 cards'],
    ['known cards in a PHH deal', () => withAction(`d db ${'As'.repeat(500_000)}`), PHH, 'appears twice'],
    ['words in a PHH action', () => withAction(`d db ${'A '.repeat(500_000)}`), PHH, '1000 words'],
  ])('too many %s', (_, make, next, cause) => {
    const between = next === PHH ? '\n[next]\n' : '\n';
    expect(parseHandHistory(make() + between + next)).toMatchObject({
      hands: [{ board: hands[0].board }],
      problems: [{ message: expect.stringContaining(cause) }],
    });
  });
});

test('reading stops at the limit of hands, and says where', () => {
  // Half a million stack traces would be most of this test's time.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  onTestFinished(() => void (Error.stackTraceLimit = stackTraceLimit));
  let [count, last] = [0, undefined];
  for (const step of parseInSteps('"ohh":\n'.repeat(600_000))) [count, last] = [count + 1, step];
  expect(count).toBe(500_001);
  expect(last.problem).toEqual({
    line: 500_001,
    code: 'input-too-large',
    message: expect.stringContaining('500000 hands'),
  });
});

test('a PokerStars line that reaches the cap over and over is not understood', () => {
  const line = `Cy: calls $1${' and has reached the x cap'.repeat(37)}!`;
  const { problems } = parseHandHistory(inStars(line).repeat(100));
  expect(problems).toMatchObject(Array(100).fill({ message: expect.stringContaining('not understood') }));
});

test('an OHH amount of millions of digits is refused by its field', () => {
  const text = editedOhh((hand) => (hand.big_blind_amount = `${'1'.repeat(20_000_000)}€`));
  expect(parseHandHistory(text).problems[0].message).toContain('big_blind_amount');
});
