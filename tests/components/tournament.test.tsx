import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PokerTournament } from '../../src';
import { createManualClock } from '../../src/testing';
import { shover } from '../support/table';

const button = (name) => screen.queryByRole('button', { name });
const rows = () =>
  within(screen.getByRole('table'))
    .getAllByRole('row')
    .slice(1)
    .map((row) => [...row.children].map((cell) => cell.textContent));

test('a visitor plays a sit-and-go to its end, sees their place, and plays again', async () => {
  const clock = createManualClock();
  const ranks = [];
  const players = ['human', ...['Ann', 'Bob', 'Cy'].map((name) => ({ name, strategy: shover }))];
  const app = (onGameComplete) => (
    <PokerTournament {...{ players, clock, onGameComplete }} seed={3} smallBlinds={[50, 100]} />
  );
  const { rerender } = render(app(), { wrapper: StrictMode });
  rerender(app((rank) => ranks.push(rank)));
  expect(screen.getByRole('group', { name: 'Tournament' })).toHaveTextContent(
    'Level 150 / 100Next level100 / 200Players left4 of 4',
  );

  while (!button('Play again')) {
    await act(() => clock.advance(2000));
    expect(button('Rebuy')).toBe(null);
    if (button(/^Call/)) fireEvent.click(button(/^Call/));
  }
  const names = ranks[0].map(({ playerName }) => playerName);
  expect(rows()).toEqual(
    names.map((name, i) => [name, ['1st', '2nd', '3rd', '4th'][i], i ? 'Out' : '2,000']),
  );
  expect(screen.getByText(/wins? the game/)).toHaveTextContent(/You (win|finish)/);

  fireEvent.click(button('Play again'));
  expect(rows().map(([, place, chips]) => place + chips)).toEqual(Array(4).fill('–500'));
});

test('a series shows points, and can be cut short', () => {
  render(<PokerTournament maxGames={5} clock={createManualClock()} />);
  expect(screen.getByRole('columnheader', { name: 'Points' })).toBeVisible();
  expect(screen.getByText('1 of 5')).toBeVisible();
  fireEvent.click(button('Make this the last game'));
  expect(screen.queryByText('1 of 5')).toBe(null);
});

test('it renders on a server, and says what is wrong with its props', () => {
  expect(renderToString(<PokerTournament />)).toContain('6 of 6');
  expect(renderToString(<PokerTournament smallBlinds={[]} />)).toContain('at least one level');
});
