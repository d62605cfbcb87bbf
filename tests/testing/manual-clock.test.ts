import { expect, test } from 'vitest';
import { createManualClock } from '../../src/testing';

test('timers fire in order at their own times, with promises settled in between', async () => {
  const clock = createManualClock();
  const fired = [];
  clock.setTimeout(() => fired.push(['late', clock.now()]), 30);
  clock.clearTimeout(clock.setTimeout(() => fired.push('cleared'), 5));
  clock.setTimeout(async () => {
    for (let i = 0; i < 100; i++) await null;
    clock.setTimeout(() => fired.push(['chained', clock.now()]), 10);
  }, 10);
  await clock.advance(50);
  expect(fired).toEqual([
    ['chained', 20],
    ['late', 30],
  ]);
  expect(clock.now()).toBe(50);
});

test('a runaway throws, and so does a test that can never hold', async () => {
  const clock = createManualClock();
  await expect(clock.advanceUntil(() => false)).rejects.toThrow('no timer is left');
  const again = (ms) => clock.setTimeout(() => again(ms), ms);
  again(100);
  await expect(clock.advanceUntil(() => false, 1000)).rejects.toThrow('1000 ms passed');
  again(0);
  await expect(clock.advance(1)).rejects.toMatchObject({ code: 'clock-runaway' });
});
