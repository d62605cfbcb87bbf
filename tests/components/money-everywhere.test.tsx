/**
 * Here every amount is thousands of chips, and the formatter writes no digit. So a large number on any screen is
 * an amount that has gone around the formatter.
 */
import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { BotAdmin, Coach, HandReplayer, PokerRoom, PokerTable, PokerTournament } from '../../src';
import { createManualClock } from '../../src/testing';
import { openRoom } from '../support/room';
import { caller, setUp } from '../support/table';

const MONEY = { formatAmount: () => '¤', parseAmount: () => null };
const STAKES = { bigBlind: 14_000 };
const LARGE_NUMBER = /\d{4}|\d,\d{3}|\d[KM]\b/;

function expectOnlyMoney() {
  const said = [...document.body.querySelectorAll('*')].flatMap((element) => [
    ...[...element.childNodes].map((node) => node.nodeValue),
    ...['aria-label', 'aria-valuetext', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
    element.type === 'text' ? element.value : null,
  ]);
  expect.soft(said.filter((text) => LARGE_NUMBER.test(text))).toEqual([]);
  expect(said.join()).toContain('¤');
}

/** Presses a button, and waits for whatever it loads. */
async function press(name) {
  fireEvent.click(screen.getAllByRole('button', { name })[0]);
  await act(() => vi.dynamicImportSettled());
}

test('at a table, in each of its sheets, and from its coach', async () => {
  const table = setUp({ ...STAKES, seats: ['human', caller, caller] }, false);
  render(
    <PokerTable store={table.store} {...MONEY}>
      <Coach />
    </PokerTable>,
  );
  await act(() => table.playHands(2));
  expectOnlyMoney();
  await act(() => table.untilTurn());
  await press('Ask the coach');
  await screen.findByText('Your equity', {}, { timeout: 60_000 });
  expectOnlyMoney();
  await press('Review last hand');
  await screen.findByText(/^Hand 2\b/, { selector: '.fk-advice *' }, { timeout: 60_000 });
  expectOnlyMoney();
  for (const name of ['Hand log', 'Your session', 'Settings', /^Statistics/]) {
    await press(name);
    expectOnlyMoney();
  }
});

test.each([false, true])('in the replayer, with inBigBlinds %s', async (inBigBlinds) => {
  const table = setUp({ ...STAKES, seats: [caller, caller, caller] });
  await table.playHands(2);
  render(<HandReplayer history={table.records} inBigBlinds={inBigBlinds} {...MONEY} />);
  await press('To the end');
  expectOnlyMoney();
});

test('in a tournament', async () => {
  const clock = createManualClock();
  const config = { players: ['human', 'tag'], buyIn: 700_000, smallBlinds: [7000, 14_000], anteFromHand: 1 };
  render(<PokerTournament {...config} clock={clock} seed={1} {...MONEY} />);
  await act(() => clock.advance(4000));
  expectOnlyMoney();
});

test('in a room’s lobby, and as a visitor buys in', async () => {
  const room = openRoom({ tables: [{ id: 'a', ...STAKES }] });
  room.addBots(2);
  render(<PokerRoom store={room.store} {...MONEY} />);
  expectOnlyMoney();
  await press(/^Join/);
  expectOnlyMoney();
});

test('in a room’s record of its bots', async () => {
  const room = openRoom({ tables: [{ id: 'a', ...STAKES }] });
  room.addBots(2);
  await room.seconds(120);
  render(<BotAdmin store={room.store} {...MONEY} />);
  fireEvent.click(screen.getByRole('tab', { name: 'Sessions' }));
  expectOnlyMoney();
});
