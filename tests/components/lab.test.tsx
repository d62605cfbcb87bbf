import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRoomStore, StrategyLab } from '../../src';
import { Results } from '../../src/components/lab/results';
import { createParameterizedStrategy, simulate } from '../../src/engine';
import { createManualClock } from '../../src/testing';
import sample from '../stores/saves/lab-1.json';
import { memoryStorage } from '../support/room';

const press = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));
const set = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const changes = () => Array.from(document.querySelectorAll('li'), (item) => item.textContent);
const WAIT = { timeout: 60_000 };

test('results are those of simulate, reach the host once, and are marked while the settings differ', async () => {
  const onResult = vi.fn();
  const props = { bots: ['custom', 'maniac'], hands: 200, botName: 'Rock', parameters: { tightness: 0.7 } };
  render(<StrategyLab {...props} onResult={onResult} />, { wrapper: StrictMode });
  press('Simulate');
  await screen.findByText('200 of 200 hands', {}, WAIT);
  const strategies = [createParameterizedStrategy(props.parameters, 'Rock'), 'maniac'];
  const expected = simulate({ strategies, hands: 200 });
  const { bb100, ci95 } = expected.players[0];
  const written = (value) => value.toLocaleString('en', { maximumFractionDigits: 1 });
  const verdict = Math.abs(bb100) <= ci95 ? 'Could be luck' : bb100 > 0 ? 'Wins' : 'Loses';
  expect(document.querySelector('td')).toHaveTextContent(`${written(bb100)} ± ${written(ci95)} ${verdict}`);

  set(/^Tightness/, 0.2);
  set('Hands', 1000);
  expect(screen.getByText(/for earlier settings/)).toBeVisible();
  expect(changes()).toEqual(['Tightness: was 70%, now 20%', 'Hands: was 200, now 1,000']);
  set(/^Tightness/, 0.7);
  set('Hands', 200);
  expect(screen.queryByText(/for earlier settings/)).toBeNull();
  expect(onResult.mock.calls).toMatchObject([[{ ...expected, bots: props.bots, bot: { name: 'Rock' } }]]);

  expect(screen.getByText(/The ± is the margin/)).toBeVisible();
  expect(screen.getByText('PFR', { selector: 'button' })).toHaveAccessibleDescription(
    /How often it raised in/,
  );
  press('PFR');
  expect(screen.getByText(/How often it raised in/)).toBeVisible();
});

test('a server draws the first values, and the saved bot follows without a mismatch', async () => {
  const [onBotChange, onRecoverableError] = [vi.fn(), vi.fn()];
  const storage = memoryStorage([['feltkit-lab', JSON.stringify(sample)]]);
  const lab = <StrategyLab storage={storage} onBotChange={onBotChange} />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(lab);
  expect(screen.getByLabelText('Your bot’s name')).toHaveValue('');
  const root = await act(async () => hydrateRoot(container, lab, { onRecoverableError }));
  onTestFinished(() => {
    act(() => root.unmount());
    container.remove();
  });
  await waitFor(() => expect(onBotChange).toHaveBeenCalled(), WAIT);
  expect(onRecoverableError).not.toHaveBeenCalled();
  set('Hands', 1000);
  set('Your bot’s name', ' Flint ');
  expect(onBotChange.mock.calls).toMatchObject([
    [{ name: 'Granite', parameters: { tightness: 0.8 }, strategy: { name: 'Granite' } }],
    [{ name: 'Flint' }],
  ]);
});

test('a bad first value is named, and a callback that throws is reported', async () => {
  render(<StrategyLab parameters={{ tightness: 7 }} />);
  expect(screen.getByRole('alert')).toHaveTextContent(/tightness.*7/);
  const onError = vi.fn();
  render(<StrategyLab persist={false} onBotChange={() => JSON.parse('')} onError={onError} />);
  await waitFor(() => expect(onError.mock.calls).toMatchObject([[{ code: 'callback-failed' }]]));
});

test('without a clipboard, the code is selected for the visitor to copy', async () => {
  const clipboard = Object.getOwnPropertyDescriptor(navigator, 'clipboard');
  Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true });
  onTestFinished(() => {
    delete navigator.clipboard;
    if (clipboard) Object.defineProperty(navigator, 'clipboard', clipboard);
  });
  render(<StrategyLab persist={false} botName="<b>Rock</b>" />);
  press('Copy code');
  await screen.findByText(/refused the clipboard/);
  const field = screen.getByLabelText('Your bot’s code');
  expect(field).toHaveFocus();
  expect(field.value.slice(field.selectionStart, field.selectionEnd)).toMatch(/^import[^]*Rock[^]*;\n$/);
});

test('a name that the room has already is put to the visitor', async () => {
  const profiles = [{ name: 'Rock', tightness: 0.9 }];
  const room = createRoomStore({
    tables: [{ id: 'a' }],
    persist: false,
    clock: createManualClock(),
    profiles,
  });
  render(<StrategyLab persist={false} botName="Rock" room={room} />);
  press('Save to the room');
  await screen.findByText(/a different profile called “Rock”/);
  press('Keep both');
  await screen.findByText('The room has your bot as the profile “Rock 2”.');
  expect(room.getState().profiles.map(({ tightness }) => tightness)).toEqual([0.9, 0.5]);
});

test("the visitor's bot is set against each other bot, and a bot that sits twice is numbered", () => {
  const [{ stats }] = simulate({ strategies: ['nit', 'nit'], hands: 2 }).players;
  const players = [40, 0, -3, -37].map((bb100) => ({ bb100, ci95: 10, stats }));
  const run = { job: { bots: ['tag', 'custom', 'nit', 'nit'] }, reports: [{ hands: 4, players }] };
  const { container } = render(<Results run={run} nameOf={(id) => id} />);
  expect(container).toHaveTextContent(
    /custom beats nit 2 by .* custom trails tag by .* from custom to nit 1 could/,
  );
  const verdicts = Array.from(container.querySelectorAll('small'), (verdict) => verdict.textContent);
  expect(verdicts).toEqual(['Wins', 'Could be luck', 'Could be luck', 'Loses']);
});
