import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  Coach,
  PokerTable,
  PokerTournament,
  useBotSeat,
  useDecisionTimer,
  useTable,
  useTournament,
} from '../../src';
import { createManualClock } from '../../src/testing';
import { lateClient } from '../support/late-client';
import { openSheet } from '../support/sheets';
import { caller, setUp } from '../support/table';

const ANN = { id: 'ann', name: 'Ann', human: true };
const annLoses = () => ({ button: 0, cards: { hole: ['KsKh', 'AsAh'], board: '2c7d9h3sJc' } });
const button = (name) => screen.queryByRole('button', { name });
const press = (name, role = 'button') => fireEvent.click(screen.getByRole(role, { name }));
const refusal = () => screen.queryByText(/^That did not go through/);
const stayIn = () => document.querySelector('[aria-keyshortcuts="C"]:not([aria-busy] *)');

/** A player's screen, 300 ms each way from a table that shows its operator every card. */
function farTable(config = {}, { id = 'ann', children = null } = {}) {
  const table = setUp({ seats: [ANN, caller], beforeHand: annLoses, reveal: true, ...config });
  const line = lateClient(table.store.connect(id), table.clock);
  render(<PokerTable store={line.client}>{children}</PokerTable>, { wrapper: StrictMode });
  const wait = (ms) => act(() => table.clock.advance(ms));
  async function until(done) {
    for (let waited = 0; !done(); waited += 200) {
      if (waited > 120_000) throw new Error(`Waited two minutes for ${done}`);
      await wait(200);
    }
  }
  return { table, line, wait, until };
}

test.each(['holdem', 'stud'])(
  'whole hands of %s are played through a client whose every message is late JSON',
  async (variant) => {
    const { table, line, until, wait } = farTable({
      variant,
      seats: [ANN, caller, 'tight-aggressive'],
      beforeHand: undefined,
      delay: 'instant',
      speed: 4,
    });
    let clicks = 0;
    while (table.records.length < 3) {
      await until(() => stayIn() || table.records.length === 3);
      if (!stayIn()) break;
      fireEvent.click(stayIn());
      clicks++;
    }
    table.pause();
    await wait(300);

    const annsMoves = table.actions.filter(({ playerId }) => playerId === 'ann');
    expect(annsMoves).toHaveLength(clicks);
    expect(line.sent).toHaveLength(clicks);
    expect(clicks).toBeGreaterThan(5);
    const stack = 1000 + table.records.reduce((sum, { players }) => sum + players[0].net, 0);
    expect(screen.getByRole('group', { name: /^Ann/ })).toHaveTextContent(stack.toLocaleString('en'));
    expect(line.client.getState().history).toHaveLength(3);
    expect(refusal()).toBeNull();
    expect(table.errors).toEqual([]);
  },
);

test("a second click while a move is on its way sends nothing, and the bot's cards never arrive", async () => {
  const { line, until } = farTable();
  await until(stayIn);
  press(/^Call/);
  press('Fold');
  expect(screen.getByRole('group', { name: 'Your actions' })).toHaveAttribute('aria-busy', 'true');
  await until(stayIn);
  expect(line.sent.map(({ move }) => move.action)).toEqual(['call']);
  expect(JSON.stringify(line.received)).toContain('Ks');
  expect(JSON.stringify(line.received)).not.toMatch(/"A[sh]"/);
});

test('a move that arrives too late is refused, and the player is told', async () => {
  const { table, until, wait } = farTable({ timer: { human: 2 } });
  await until(stayIn);
  await wait(1500);
  press(/^Call/);
  await wait(600);
  expect(table.actions[0]).toMatchObject({ action: 'fold', timedOut: true });
  expect(refusal()).toHaveTextContent('That did not go through. It is not your turn.');
});

test('a refusal leaves the felt after a few seconds', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { table, until, wait } = farTable();
  await until(stayIn);
  table.pause();
  press(/^Call/);
  await wait(600);
  expect(refusal()).toHaveTextContent('The table is paused');
  act(() => void vi.advanceTimersByTime(5000));
  expect(refusal()).toBeNull();
  expect(screen.getByText('Paused')).toBeInTheDocument();
});

test('a move that is lost with the line can be played again once it is back', async () => {
  const { table, line, until, wait } = farTable();
  await until(stayIn);
  press(/^Call/);
  act(line.drop);
  await wait(1000);
  expect(screen.getByText('Reconnecting…')).toBeInTheDocument();
  expect(button(/^Call/)).toBeNull();
  act(line.reconnect);
  press(/^Call/);
  await wait(300);
  expect(table.actions).toMatchObject([{ playerId: 'ann', action: 'call' }]);
});

test('a move that was chosen in advance and then lost gives the buttons back', async () => {
  const { line, until, wait } = farTable({ beforeHand: () => ({ button: 1 }) });
  await until(() => screen.queryByLabelText('Check'));
  press('Check', 'checkbox');
  await until(() => line.sent.length > 0);
  act(line.drop);
  await wait(1000);
  act(line.reconnect);
  expect(stayIn()).toHaveTextContent('Check');
  expect(line.sent).toHaveLength(1);
});

test('a second press of Sit down while the first is on its way sends nothing', () => {
  const { line } = farTable({ seats: [caller, caller, null], beforeHand: undefined }, { id: 'cat' });
  press('Sit down · 1,000');
  press('Sit down · 1,000');
  expect(line.sent).toEqual([{ type: 'sit', buyIn: 1000 }]);
});

test('a history that arrives again unchanged is not read again', () => {
  const near = setUp({ seats: [ANN, caller] }).store.connect('ann');
  let reads = 0;
  const oldHand = () => ({
    get id() {
      return String(++reads);
    },
  });
  const client = { ...near, getState: () => ({ ...near.getState(), history: [oldHand(), { id: 'last' }] }) };
  const { result, rerender } = renderHook(() => useTable(client));
  const { history } = result.current;
  rerender();
  expect(result.current.history).toBe(history);
  expect(reads).toBe(0);
});

test('a client whose send rejects shows why, and leaves the turn open', async () => {
  const table = setUp({ seats: [ANN, caller], beforeHand: annLoses });
  await table.untilTurn();
  const near = table.store.connect('ann');
  const client = {
    ...near,
    getState: () => structuredClone(near.getState()),
    send: () => Promise.reject(new Error('The socket is closed.')),
  };
  render(<PokerTable store={client} />);
  await act(async () => press(/^Call/));
  expect(refusal()).toHaveTextContent('The socket is closed.');
  expect(stayIn()).not.toBeNull();
});

test("a player's client draws none of the operator's controls", async () => {
  const { table, until, wait } = farTable();
  await until(stayIn);
  await openSheet('Settings');
  expect(button('Pause')).toBeNull();
  expect(screen.queryByRole('combobox')).toBeNull();
  press(/muck/i, 'checkbox');
  await wait(600);
  expect(screen.getByRole('checkbox', { name: /muck/i })).not.toBeChecked();
  expect(table.store.getState().setup.autoMuck).toBe(true);
});

test('a visitor sits down, plays and leaves with the buttons that the table draws', async () => {
  const { table, until } = farTable(
    { seats: [caller, caller, null], beforeHand: undefined, speed: 20 },
    { id: 'cat' },
  );
  press('Sit down · 1,000');
  await until(stayIn);
  expect(table.view().seats[2]).toMatchObject({ id: 'cat', bot: false });
  await openSheet('Settings');
  press('Leave the table');
  expect(screen.queryByLabelText('Sound')).toBeNull();
  await until(() => screen.queryByText('You leave when this hand ends.'));
  await until(() => screen.queryByText('Sit down · 1,000'));
  expect(table.view().seats[2]).toBeNull();
});

test("a spectator's display choices stay on their own screen", async () => {
  const { line } = farTable({}, { id: null });
  await openSheet('Settings');
  press(/colou?r/i, 'checkbox');
  expect(document.querySelector('[data-fk-four-color]')).not.toBeNull();
  expect(line.sent).toEqual([]);
});

test("the replayer gives way to the player's turn, because the table does not wait", async () => {
  const { until } = farTable();
  await until(stayIn);
  press('Fold');
  await until(() => screen.queryByLabelText(/^Replay/));
  press(/^Replay/);
  await screen.findByRole('button', { name: /Download/ });
  await until(stayIn);
  expect(button(/Download/)).toBeNull();
});

test('the coach advises a player from their client', async () => {
  const { until } = farTable({}, { children: <Coach /> });
  await until(stayIn);
  fireEvent.click(screen.getByRole('group', { name: 'Coach' }).querySelector('button'));
  await screen.findByText('Your equity', {}, { timeout: 60_000 });
  expect(screen.getByRole('group', { name: 'Coach' })).toHaveTextContent(/\d+%/);
});

test('a store of the wrong kind is named in place of the table', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const client = setUp({ seats: [ANN, caller] }).store.connect('ann');
  expect(render(<PokerTable store={Promise.resolve(client)} />).container).toHaveTextContent(
    'needs an await',
  );
  expect(render(<PokerTournament store={client} />).container).toHaveTextContent(
    "takes a tournament's store",
  );
});

test('the hooks take a client', async () => {
  const table = setUp({ seats: [ANN, caller], beforeHand: annLoses, timer: { human: 20 } });
  const { client } = lateClient(table.store.connect('ann'), table.clock);
  const { result } = renderHook(() => ({
    table: useTable(client),
    timer: useDecisionTimer(client),
    bot: useBotSeat(client, 1),
  }));
  await act(() => table.until(() => client.countdown.getSnapshot()));
  expect(result.current.table.can.act).toBe(true);
  expect(result.current.timer).toEqual({ seat: 0, remaining: 20, duration: 20 });
  expect(() => result.current.bot.setStrategy('bill')).toThrow("A player's client cannot change a bot");

  act(() => void result.current.table.act({ action: 'call' }));
  expect(result.current.table.isSending).toBe(true);
  await act(() => table.until(() => client.getState().view.toAct === 1));
  expect(result.current.bot.thinking).toBe(true);
  expect(result.current.table.act({ action: 'call' })).toBe(false);
});

test('useTournament runs a tournament while it is mounted', async () => {
  const clock = createManualClock();
  const { result, unmount } = renderHook(() => useTournament({ players: [ANN, caller], clock, seed: 1 }), {
    wrapper: StrictMode,
  });
  const { store } = result.current;
  await act(() => clock.advanceUntil(() => store.getState().view.legal));
  expect(result.current.playersLeft).toBe(2);
  expect(result.current.view.legal).not.toBeNull();
  unmount();
  expect(store.getState().view.status).toBe('paused');
});
