import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRng } from '../../../src/engine';
import { between } from '../../support/random-play';
import { folder, setUp } from '../../support/table';

/** A table of bots that fold, with its first button on seat 0. */
const tableOf = (seats) =>
  setUp({
    seats: seats.map((taken) => (taken ? folder : null)),
    delay: 'instant',
    beforeHand: ({ handNumber }) => (handNumber === 1 ? { button: 0 } : undefined),
  });

/** Plays a hand, and returns the seats of its button and its two blinds. */
async function nextHand(table) {
  await table.playHands(1);
  const seatOf = (kind) => table.view().log.find((event) => event.kind === kind)?.seat ?? null;
  return { button: table.view().button, small: seatOf('small-blind'), big: seatOf('big-blind') };
}

test('when the big blind leaves, first the small blind is dead and then the button', async () => {
  const table = tableOf([1, 1, 1, 1, 1]);
  expect(await nextHand(table)).toEqual({ button: 0, small: 1, big: 2 });
  table.leave(2);
  expect(await nextHand(table)).toEqual({ button: 1, small: null, big: 3 });
  expect(await nextHand(table)).toEqual({ button: 2, small: 3, big: 4 });
  expect(await nextHand(table)).toEqual({ button: 3, small: 4, big: 0 });
});

test.each([
  [0, { button: 2, small: 2, big: 1 }],
  [1, { button: 2, small: 2, big: 0 }],
  [2, { button: 1, small: 1, big: 0 }],
])('when seat %d leaves and play goes heads-up, nobody pays the big blind twice', async (seat, positions) => {
  const table = tableOf([1, 1, 1]);
  await nextHand(table);
  table.leave(seat);
  expect(await nextHand(table)).toEqual(positions);
});

test('a player who sits down between the button and the small blind waits one hand', async () => {
  const table = tableOf([1, 1, 0, 1, 1]);
  await nextHand(table);
  table.join(folder, 2);
  expect(await nextHand(table)).toEqual({ button: 1, small: 3, big: 4 });
  expect(table.view().seats[2].state).toBe('waiting');
  await nextHand(table);
  expect(table.records.at(-1).players).toHaveLength(5);
});

test('a player who sits out the big blind posts one on returning', async () => {
  const table = tableOf([1, 1, 1, 1, 1]);
  await nextHand(table);
  table.sitOut(3);
  await table.playHands(3);
  table.sitOut(3, false);
  await nextHand(table);
  expect(table.view().log).toContainEqual({ type: 'post', seat: 3, kind: 'missed-blind', amount: 10 });
});

test('however players come and go, the big blind moves to the next of them and the button is before the blinds', async () => {
  const property = fc.asyncProperty(fc.noShrink(fc.integer()), async (seed) => {
    const rng = createRng(seed);
    const table = tableOf([1, 1, 0, 1, 0, 0]);
    let { big: last } = await nextHand(table);
    for (let hand = 0; hand < 25; hand++) {
      const seated = () => table.view().seats.flatMap((player) => player?.seat ?? []);
      for (let changes = between(rng, 0, 3); changes > 0; changes--) {
        const seat = between(rng, 0, 5);
        if (!seated().includes(seat)) table.join(folder, seat);
        else if (seated().length > 2) table.leave(seat);
      }
      const due = seated().find((seat) => seat > last) ?? seated()[0];
      const { button, small, big } = await nextHand(table);
      expect(big).toBe(due);
      const dealt = table.records.at(-1).players.map(({ seat }) => seat);
      const order = [...dealt.filter((seat) => seat > button), ...dealt.filter((seat) => seat <= button)];
      if (dealt.length === 2) {
        expect(button).toBe(small);
        expect(order).toEqual([big, small]);
      } else {
        const blinds = small === null ? [big] : [small, big];
        expect(order.slice(0, blinds.length)).toEqual(blinds);
      }
      last = big;
    }
    expect(table.errors).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
