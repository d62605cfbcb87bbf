import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { receive, serve } from '../../examples/pipe';
import { caller, setUp } from '../support/table';

test('the pipe in the manual is the example', () => {
  expect(readFileSync('docs/clients.md', 'utf8')).toContain(readFileSync('examples/pipe.ts', 'utf8'));
});

/** Ann's table, and a line to it that can be cut and made again. Messages arrive a moment after they are sent. */
function pipedTable() {
  const table = setUp({ seats: [{ id: 'ann', human: true }, caller], timer: { human: 20 } });
  const ready = [];
  const attach = receive((client) => ready.push({ client, firstState: client.getState() }));
  const texts = [];

  function dial() {
    const ends = [new EventEmitter(), new EventEmitter()];
    const [near, far] = ends.map((end, side) => ({
      send(text) {
        texts.push(text);
        queueMicrotask(() => ends[1 - side].emit('message', text));
      },
      onMessage: (listener) => end.on('message', listener),
      onClose: (listener) => end.on('close', listener),
    }));
    attach(far);
    serve(table.store.connect('ann'), near);
    return { far, cut: () => ends.forEach((end) => end.emit('close')) };
  }
  return { table, ready, texts, dial, settle: () => table.clock.advance(0) };
}

test('a first connection in the middle of a timed turn gets the turn, and can play it', async () => {
  const { table, ready, dial, settle } = pipedTable();
  await table.untilTurn();
  const { far } = dial();
  for (const text of ['not JSON', 'null', '7']) far.send(text);
  await settle();

  expect(ready).toHaveLength(1);
  const [{ client, firstState }] = ready;
  expect(firstState.can.act).toBe(true);
  expect(client.countdown.getSnapshot().remaining).toBe(20);
  const { turnId } = firstState.view;
  expect(await client.send({ type: 'act', move: { action: 'call' }, turnId })).toEqual({ ok: true });
  expect(table.actions.at(-1).playerId).toBe('ann');
});

test('each hand is sent once, and a dropped line answers its commands and catches up', async () => {
  const { table, ready, texts, dial, settle } = pipedTable();
  const { cut } = dial();
  await table.playHands(3);
  await settle();
  expect(texts.flatMap((text) => JSON.parse(text).newHands ?? [])).toHaveLength(3);

  const [{ client }] = ready;
  expect(client.getState()).toEqual(table.store.connect('ann').getState());
  const lost = client.send({ type: 'show' });
  cut();
  expect((await lost).error).toBe('The connection was lost.');
  expect(client.getState().connection).toBe('reconnecting');

  await table.playHands(1);
  dial();
  await settle();
  expect(client.getState()).toEqual(table.store.connect('ann').getState());
  expect(ready).toHaveLength(1);
});
