import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { BotAdmin, PokerRoom } from '../../src';
import { createManualClock } from '../../src/testing';
import { openRoom } from '../support/room';

const press = (name, role = 'button') => fireEvent.click(screen.getByRole(role, { name }));
const type = (name, value, role = 'textbox') => {
  fireEvent.change(screen.getByRole(role, { name }), { target: { value } });
  fireEvent.blur(screen.getByRole(role, { name }));
};

test('a visitor watches without seeing cards, joins a full table, goes to the lobby and leaves', async () => {
  const clock = createManualClock();
  const tables = [{ id: 'a', name: 'Main', seats: ['human', 'tag', 'lag'], timer: { human: 1 } }];
  const { container } = render(<PokerRoom tables={tables} clock={clock} seed={1} />, { wrapper: StrictMode });
  expect(screen.getByRole('group', { name: 'Main' })).toHaveTextContent(
    'No limit · Hold’em · 5 / 103 of 3 seats taken · 2 bots',
  );
  press('Watch');
  await act(() => clock.advance(2000));
  expect(container.querySelectorAll('.fk-hole .fk-card')).toHaveLength(6);
  expect(container.querySelector('.fk-hole [data-card]')).toBeNull();

  press('Join');
  expect(screen.getByText('You are in from the next hand.')).toBeVisible();
  while (!container.querySelector('[data-own] [data-card]')) await act(() => clock.advance(1000));
  press('Pause');
  press('Lobby');
  press('Back to your seat');
  expect(screen.getByRole('button', { name: 'Pause' })).toBeVisible();
  press('Leave');
  expect(screen.getByRole('group', { name: 'Main' })).toHaveTextContent('2 of 3 seats taken · 1 bot');
});

test('the lobby renders on a server, and says what is wrong with its props', () => {
  expect(renderToString(<PokerRoom />)).toContain('Main Game');
  expect(renderToString(<PokerRoom tables={[{ id: 'a', seats: 1 }]} />)).toContain('seats must be');
});

test('the admin edits the policy, settings, overrides and personas, and is told what is refused', () => {
  const room = openRoom({ personas: [] });
  render(<BotAdmin store={room.store} />, { wrapper: StrictMode });
  press('Personas', 'tab');
  type('Name', '<b>Zed</b>');
  press('Save persona');
  press('Bots', 'tab');
  press('Add a bot');
  fireEvent.click(
    within(screen.getByRole('group', { name: '<b>Zed</b>' })).getByRole('button', { name: 'Stand up' }),
  );
  press('Bots may play', 'checkbox');
  press('Add a bot');
  expect(screen.getByRole('status')).toHaveTextContent('Bots are disabled');

  fireEvent.keyDown(screen.getByRole('tab', { name: 'Bots' }), { key: 'ArrowRight' });
  type('Stop-loss in big blinds', '2,5');
  type('Active from (HH:MM)', '26:00');
  expect(screen.getByRole('textbox', { name: 'Active from (HH:MM)' })).toHaveAccessibleDescription(
    /00:00 to 23:59/,
  );
  type('Settings for', 'a', 'combobox');
  type('Most bots at a table', '7');
  expect(room.now()).toMatchObject({
    scheduler: { stopLoss: 2.5, maxBotsPerTable: 3, activeHoursStart: null },
    tables: [{ overrides: { maxBotsPerTable: 7 } }],
  });
  press('Sessions', 'tab');
  expect(screen.getByRole('row', { name: /Zed/ })).toHaveTextContent('Removed');
});

test('the preview follows the sliders, and a UTF-16 file is imported', async () => {
  const room = openRoom();
  render(<BotAdmin store={room.store} />);
  press('Profiles', 'tab');
  const vpip = async () => {
    const preview = await screen.findByRole(
      'group',
      { name: /How it plays/, busy: false },
      { timeout: 60_000 },
    );
    return Number(/VPIP(\d+)%/.exec(preview.textContent)[1]);
  };
  const middling = await vpip();
  type('Starting hands played', '0.9', 'slider');
  expect(await vpip()).toBeGreaterThan(middling + 25);

  const file = new File([Buffer.from('\ufeff{"name":"Ñu","tightness":"0.9"}', 'utf16le')], 'p.json');
  fireEvent.change(screen.getByLabelText('Import'), { target: { files: [file] } });
  await screen.findByText('1 profile imported.');
  expect(room.now().profiles).toMatchObject([{ name: 'Ñu', tightness: 0.9 }]);
});

test('the admin’s profit is the sum of its rows, with sessions in play and those too old to list', async () => {
  const room = openRoom({ scheduler: { cooldownMinutes: 0 }, tables: [{ id: 'a', delay: 'instant' }] });
  room.addBots(3, 'a', { strategy: 'calling-station' });
  while (room.now().totals.sessions < 205) {
    const [visitor] = room.addBots(1, 'a', { strategy: 'maniac' });
    if (room.now().totals.sessions % 40 === 0) await room.seconds(30);
    room.removeBotFromTable(visitor, { force: true });
    await room.clock.advanceUntil(() => !room.now().bots.find(({ id }) => id === visitor).session);
  }
  render(<BotAdmin store={room.store} />);
  press('Sessions', 'tab');
  const number = ({ textContent }) => Number(textContent.replaceAll(',', ''));
  const rows = [...document.querySelectorAll('tbody tr')];
  expect(rows.at(-1)).toHaveTextContent('Earlier sessions: 5');
  expect(number(rows.at(-1).children[1])).not.toBe(0);
  const sum = rows.reduce((total, row) => total + number(row.children[1]), 0);
  expect(number(screen.getByText('Profit', { selector: 'dt' }).nextSibling)).toBe(sum);
});
