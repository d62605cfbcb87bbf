import { describe, expect, test } from 'vitest';
import { caller, setUp } from '../../support/table';

const FLOP = {
  button: 0,
  cards: { hole: ['AhKh', 'QQ+, AKs'], board: 'Kd7s2c' },
  moves: ['raise 30', 'call', 'bet 40'],
};
const lesson = (plan, config = {}) =>
  setUp({
    seats: ['human', caller],
    beforeHand: ({ handNumber }) => (handNumber === 1 ? plan : 'stop'),
    ...config,
  });

describe('a spot', () => {
  test('is played on, and then stays', async () => {
    const table = lesson(FLOP);
    await table.untilTurn();
    expect(table.clock.now()).toBe(0);
    expect(table.view()).toMatchObject({ pot: 60, legal: { call: 40 } });
    await table.playHands(1);
    await table.until(() => table.view().status === 'ended');
    expect(table.view().board).toHaveLength(5);
    expect(table.errors).toEqual([]);
  });
});
