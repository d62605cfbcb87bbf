import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { receive, serve } from '../../examples/pipe';
import { caller, setUp } from '../support/table';

test('the pipe in the manual is the example', () => {
  expect(readFileSync('docs/clients.md', 'utf8')).toContain(readFileSync('examples/pipe.ts', 'utf8'));
});

test('the pipe carries a turn, its timer and its move, and shrugs off what is no command', async () => {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const [near, far] = [port1, port2].map((port) => ({
    send: (text) => port.postMessage(text),
    onMessage: (listener) => port.on('message', listener),
  }));
  const table = setUp({ seats: [{ id: 'ann', human: true }, caller], timer: { human: 20 } });
  serve(table.store.connect('ann'), near);
  const client = await receive(far);
  for (const text of ['not JSON', 'null', '7']) far.send(text);

  await table.untilTurn();
  await vi.waitUntil(() => client.getState().can.act && client.countdown.getSnapshot()?.seat === 0, 60_000);
  expect(client.countdown.getSnapshot().remaining).toBe(20);
  const { turnId } = client.getState().view;
  expect(await client.send({ type: 'act', move: { action: 'call' }, turnId })).toEqual({ ok: true });
  expect(table.actions.at(-1).playerId).toBe('ann');
});
