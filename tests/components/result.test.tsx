import { act, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { HandLog, PokerTable, spanish, Table } from '../../src';
import { createDisplay } from '../../src/components/i18n/display';
import { handHeading } from '../../src/components/i18n/sentences';
import { tableWords } from '../../src/components/i18n/english/table';
import { poseView } from '../../src/testing';
import { folder, setUp, shover } from '../support/table';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const texts = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);

/** Everyone is all-in before the flop. Ann has the button, and nobody is the viewer. */
function allIn(hole, board, { stacks = hole.map(() => 100), ...rest } = {}) {
  const opener = hole.length > 3 ? 3 : 0;
  return poseView({
    seats: hole.map((_, i) => ({ name: NAMES[i], strategy: 'tag' })),
    viewerSeat: null,
    betting: 'no-limit',
    button: 0,
    stacks,
    cards: { hole, board },
    moves: [`raise ${stacks[opener]}`, ...hole.slice(1).map(() => 'call')],
    ...rest,
  });
}

function show(view, strings?) {
  render(
    <Table view={view} strings={strings}>
      <HandLog view={view} />
    </Table>,
  );
  const logged = texts('.fk-log [data-type=award]');
  return {
    felt: [...document.querySelectorAll('.fk-result-winners > *, .fk-result-line > *')].map(
      ({ textContent }) => textContent,
    ),
    logged,
    said: texts('[role=log] p').slice(-logged.length),
  };
}

test.each([
  ['a pair', ['JsAd', 'JhKd'], 'Jc8d5s3h2c', 'Pair of jacks, ace kicker'],
  ['a third kicker', ['Js9d', 'Jh7d'], 'JcAdKs3h2c', 'Pair of jacks, nine kicker'],
  ['two pair', ['KsQd', 'KhJd'], 'Kc9d9s3h2c', 'Two pair, kings and nines, queen kicker'],
  ['trips', ['9hAd', '9cJd'], 'Kc9d9s3h2c', 'Three of a kind, nines, ace kicker'],
  ['quads', ['Ah3d', 'Kc3s'], '9c9d9s9h2c', 'Four of a kind, nines, ace kicker'],
  ['a flush', ['Jh2d', 'Th2s'], 'AhKh7h4h9c', 'Flush, ace high, jack kicker'],
  ['a high card', ['AsTd', 'Ah9d'], 'Kc7d5s3h2c', 'High card, ace, ten kicker'],
  ['a better pair', ['JsAd', '8hKd'], 'Jc8d5s3h2c', 'Pair of jacks'],
  ['a better second pair', ['Ks9d', 'Kh5d'], 'Kc9s5s3h2c', 'Two pair, kings and nines'],
  ['a higher flush', ['Ah2d', 'Kh2s'], 'Qh9h7h4h3c', 'Flush, ace high'],
])('a kicker is named only where it decides: %s', (_, hole, board, hand) => {
  const { felt, logged, said } = show(allIn(hole, board));
  expect(felt).toEqual(['Ann wins 200', hand]);
  expect(logged).toEqual([`Ann wins 200: ${hand}.`]);
  expect(said).toEqual(logged);
});

test('the kicker is the card that beats the next best hand', () => {
  expect(show(allIn(['JsAd', 'JhQd', 'JdTc'], 'Jc8d5s3h2c')).felt[1]).toBe('Pair of jacks, ace kicker');
});

test('a kicker is named in Spanish', () => {
  expect(show(allIn(['JsAd', 'JhKd'], 'Jc8d5s3h2c'), spanish).logged).toEqual([
    'Ann gana 200: Pareja de jotas, kicker as.',
  ]);
});

test('a hand that is not in a side pot does not decide its kicker', () => {
  const view = allIn(['JsAd', 'JhKd', '8h7d'], 'Jc8d5s3h2c', { stacks: [100, 40, 100] });
  const { felt, logged } = show(view);
  expect(logged).toEqual([
    'Ann wins 120 from side pot 1: Pair of jacks.',
    'Ann wins 120 from the main pot: Pair of jacks, ace kicker. In all: Ann wins 240.',
  ]);
  expect(felt).toEqual(['Ann wins 240', 'Pair of jacks, ace kicker']);
});

test.each([
  [0, 'Pair of jacks, ace kicker'],
  [null, 'Pair of jacks'],
])('a mucked hand decides a kicker only for one who saw it: seat %s', (viewerSeat, hand) => {
  const moves = ['call', ...Array(7).fill('check')];
  const view = allIn(['JhKd', 'JsAd'], 'Jc8d5s3h2c', { moves, viewerSeat });
  expect(view.seats[0].state).toBe('mucked');
  expect(show(view).felt).toEqual(['Bob wins 20', hand]);
});

test('a split names both winners, and no kicker', () => {
  expect(show(allIn(['Js4d', 'Jh3d'], 'JcAdKs9h7c')).felt).toEqual([
    ...['Bob wins 100', 'Pair of jacks'],
    ...['Ann wins 100', 'Pair of jacks'],
  ]);
});

const sidePot = () => allIn(['KsKd', 'AsAd', 'QsQd'], 'Jc8d5s3h2c', { stacks: [100, 50, 100] });

test('the winner of a side pot is still named at the end', () => {
  expect(show(sidePot()).felt).toEqual([
    ...['Main', 'Bob wins 150', 'Pair of aces'],
    ...['Side 1', 'Ann wins 100', 'Pair of kings'],
  ]);
});

test('many winners each have their total, over the hand that won the main pot', () => {
  const view = allIn(['JsJd', 'AsAd', 'KsKd', 'QsQd'], '9c8d5s3h2c', { stacks: [100, 30, 50, 100] });
  expect(show(view).felt).toEqual(['Bob 120', 'Di 100', 'Cy 60', 'Main', 'Pair of aces']);
});

test('a board that plays for everyone names them all', () => {
  const view = allIn(['2c3c', '2d3d', '2h3h', '4c5c', '4d5d', '4h5h'], 'AsKsQsJsTs');
  expect(show(view).felt.sort()).toEqual(NAMES.slice(0, 6).map((name) => `${name} 100`));
});

test('a total that very many share is written once, after their names', () => {
  const view = allIn(['2c3c', '2d3d', '2h3h', '4c5c', '4d5d', '4h5h', '6c7c', '6d7d'], 'AsKsQsJsTs');
  expect(show(view).felt.join(' ')).toBe('Bob, Cy, Di, Ed, Flo, Gus, Hal, Ann 100 each');
});

test('a pot that is split three ways says so, under the winners’ names', () => {
  const view = allIn(['2c3c', '2d3d', '2h3h'], 'AsKsQsJsTs');
  expect(show(view).felt).toEqual(['Bob 100', 'Cy 100', 'Ann 100', '300 split 3 ways', 'Royal flush']);
});

test('a quartered pot gives each total, with the hands that made it', () => {
  const { felt, said } = show(allIn(['As2sKhKc', 'Ad2dJhJc'], '3c5d7hKdQs', { variant: 'omaha-hi-lo' }));
  expect(felt).toEqual([
    ...['Ann wins 150', 'Three of a kind, kings · 7-5-3-2-A low'],
    ...['Low', 'Bob wins 50', '7-5-3-2-A low'],
  ]);
  expect(said.at(-1)).toBe('Ann wins 50 for low: 7-5-3-2-A low. In all: Ann wins 150; Bob wins 50.');
});

test('a translation from before pots were named in sentences uses its own labels for them', () => {
  const french = { wins: ({ name }, amount) => `${name} gagne ${amount}`, sidePot: (n) => `Annexe ${n}` };
  expect(show(sidePot(), french).logged[0]).toMatch(/^Ann gagne 100 \(Annexe 1\): /);
});

test('a winner who leaves as the hand ends keeps their name in the result', async () => {
  const table = setUp({
    seats: [
      { name: 'Ann', strategy: shover },
      { name: 'Bob', strategy: folder },
      { name: 'Cy', strategy: folder },
    ],
  });
  render(<PokerTable store={table.store} />);
  while (!table.view().handOver) await act(() => table.clock.advance(100));
  const { id, won } = table.view().seats[0];
  act(() => void table.leave(id));
  while (table.view().seats[0]) await act(() => table.clock.advance(100));
  expect(texts('.fk-result')).toEqual([`Ann wins ${won}`]);
});

test.each([
  [null, 'Hand 1.'],
  [{ game: 1, hand: 4 }, 'Hand 4.'],
  [{ game: 2, hand: 1 }, 'Game 2. Hand 1.'],
])('a hand’s heading tells the games of a series apart: %j', (tournament, heading) => {
  expect(handHeading({ ...poseView(), tournament }, createDisplay(tableWords, true, null))).toBe(heading);
});
