import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, test } from 'vitest';
import { Coach, createTournamentStore, HandReplayer, PokerTournament } from '../../src';
import { parseHandHistory } from '../../src/engine';
import { createManualClock } from '../../src/testing';
import { STARS } from '../engine/history/sample';
import { seated } from '../support/seated';
import { folder, shover } from '../support/table';

const panel = () => document.querySelector('.fk-side');
const isOpen = () => panel().hasAttribute('data-open');
const press = (name) => fireEvent.click(within(panel()).getByRole('button', { name }));
const said = () => panel().querySelector('[role=status]').textContent;
const hears = (words) => waitFor(() => expect(said()).toMatch(words), { timeout: 60_000 });

describe('the coach’s panel', () => {
  const beforeHand = () => ({ button: 0, cards: { hole: ['AsAh'] } });
  const coached = () => seated({ children: <Coach /> }, { beforeHand });
  const foldHand = (table) => act(() => table.playHands(1, () => ({ action: 'fold' })));

  test('opens when the coach is asked, and closes as the turn ends', async () => {
    const table = await coached();
    expect(isOpen()).toBe(false);
    press('Ask the coach');
    expect(isOpen()).toBe(true);
    await hears(/^Best move/);
    act(() => void table.act({ action: 'call' }));
    expect(isOpen()).toBe(false);
    press('Ask the coach');
    expect(isOpen()).toBe(false);
    await act(() => table.untilTurn());
    expect(isOpen()).toBe(false);
  });

  test('closes with its button or with Escape, and opens again on the same turn', async () => {
    await coached();
    for (const close of [() => press('Close'), () => fireEvent.keyDown(panel(), { key: 'Escape' })]) {
      press('Ask the coach');
      expect(isOpen()).toBe(true);
      close();
      expect(isOpen()).toBe(false);
    }
  });

  test('takes Escape before a sheet, but only while it is open', async () => {
    await coached();
    fireEvent.click(screen.getByLabelText('Hand log'));
    const sheet = await screen.findByRole('dialog');
    press('Ask the coach');
    fireEvent.keyDown(panel(), { key: 'Escape' });
    expect(sheet).toBeInTheDocument();
    fireEvent.keyDown(panel(), { key: 'Escape' });
    expect(sheet).not.toBeInTheDocument();
  });

  test('opens on the last hand when asked to, and stays open while the next is played', async () => {
    const table = await coached();
    await foldHand(table);
    expect(isOpen()).toBe(false);
    screen.getByLabelText('Review last hand').focus();
    press('Review last hand');
    expect(isOpen()).toBe(true);
    await hears(/^Hand 1, your costliest decision/);
    await act(() => table.untilTurn());
    expect(isOpen()).toBe(true);
    expect(screen.queryByText('Review last hand')).toBeNull();
    expect(panel()).toContainElement(document.activeElement);
  });

  test('still reviews a decision that was made before the replay was opened', async () => {
    const table = await coached();
    await act(() => table.playHands(1));
    await act(() => table.untilTurn());
    act(() => void table.act({ action: 'fold' }));
    fireEvent.click(screen.getByLabelText(/^Replay the last hand/));
    const back = await screen.findByText('Back to the table');
    expect(screen.getByLabelText('Coach')).not.toBeVisible();
    fireEvent.click(back);
    await act(() => table.playHands(1));
    expect(screen.getByLabelText('Coach')).toBeVisible();
    await hears(/^Hand 2, your costliest decision. Preflop: you chose “Fold”/);
  });
});

describe('the standings', () => {
  /** Draws a game in which the visitor loses an all-in to Ann, while Bob folds until the blinds have taken his chips. */
  function play() {
    const clock = createManualClock();
    const players = ['human', { name: 'Ann', strategy: shover }, { name: 'Bob', strategy: folder }];
    const store = createTournamentStore({ players, clock, seed: 1, smallBlinds: [100] });
    render(<PokerTournament store={store} />, { wrapper: StrictMode });
    const table = () => store.table.getState();
    async function until(done) {
      while (!done(store.getState())) {
        if (table().view.legal) act(() => void table().act({ action: 'call' }));
        await act(() => clock.advance(2000));
      }
    }
    return until;
  }

  test('open and close with their button', () => {
    play();
    const opener = within(panel()).getByRole('button', { name: 'Standings' });
    for (const open of [true, false]) {
      fireEvent.click(opener);
      expect(isOpen()).toBe(open);
      expect(opener).toHaveAttribute('aria-expanded', String(open));
    }
  });

  test('open by themselves when the visitor is out and when the game is won, but not in a new game', async () => {
    const until = play();
    await until(() => isOpen() || said() !== '');
    expect(said()).toBe('You finish 3rd.');
    expect(isOpen()).toBe(true);

    press('Close');
    await until(() => isOpen() || said().includes('wins'));
    expect(said()).toBe('Ann wins the game. You finish 3rd.');
    expect(isOpen()).toBe(true);

    await until(({ finished }) => finished);
    press('Play again');
    expect(isOpen()).toBe(false);
  });

  test('open on the same result in the next game, though they were closed on it before', async () => {
    const clock = createManualClock();
    const players = ['Ann', 'Bob'].map((name) => ({ name, strategy: shover }));
    const store = createTournamentStore({ players, clock, seed: 1, smallBlinds: [50], maxGames: 9 });
    render(<PokerTournament store={store} />);
    const results = [];
    while (results.length < 2 || results.at(-1) !== results.at(-2)) {
      while (said() === '') await act(() => clock.advance(1000));
      results.push(said());
      expect(isOpen()).toBe(true);
      press('Close');
      while (said() !== '') await act(() => clock.advance(1000));
    }
  });
});

test('the replayer’s options open with their button, and close as a hand is chosen', () => {
  const [hand] = parseHandHistory(STARS).hands;
  render(<HandReplayer history={[hand, { ...hand, id: '2' }]} />);
  expect(isOpen()).toBe(false);
  press('Hands and options');
  expect(isOpen()).toBe(true);
  press(/Hand 2 ·/);
  expect(isOpen()).toBe(false);
  expect(panel()).toHaveAccessibleName('Hand 2 of 2');
});
