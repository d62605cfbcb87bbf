import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { PokerTable } from '../../src';
import { mount } from './mount';

test('ten hands are played through the UI, on the real clock, to their payouts', async () => {
  const records = [];
  const errors = [];
  const played = [];
  let hold;
  // Each finished hand stays on the table until the test has read it.
  const beforeHand = () => hold;
  const { container } = mount(
    <StrictMode>
      <PokerTable
        seed={11}
        delay="instant"
        speed={20}
        stack={5000}
        autoRebuy={false}
        beforeHand={beforeHand}
        onAction={({ seat, action }) => seat === 0 && played.push(action)}
        onHandComplete={(record) => records.push(record)}
        onError={(error) => errors.push(error)}
      />
    </StrictMode>,
  );
  const stacksShown = () =>
    [...container.querySelectorAll('.fk-stack')].map((stack) =>
      Number(stack.textContent.replaceAll(',', '')),
    );
  const button = (name) => page.getByRole('button', { name });
  const myTurn = () => container.querySelector('.fk-move');

  for (let hand = 1; hand <= 10; hand++) {
    let release;
    hold = new Promise((resolve) => (release = resolve));
    for (let turn = 0; ; turn++) {
      await expect
        .poll(() => myTurn() || records.length === hand, { timeout: 30_000, interval: 10 })
        .toBeTruthy();
      if (records.length === hand) break;
      if (hand % 5 === 0) await button('Fold').click();
      else if (hand % 3 === 0 && turn === 0) {
        await button('Pot').click();
        await button(/^(Raise to|Bet) /).click();
      } else await button(/^(Check|Call)/).click();
    }
    const record = records.at(-1);
    await expect.poll(stacksShown).toEqual(record.players.map(({ stack }) => stack));
    expect(stacksShown().reduce((sum, stack) => sum + stack)).toBe(30_000);
    expect(record.awards.length).toBeGreaterThan(0);
    await expect.poll(() => container.querySelector('.fk-hole .fk-card')).toBeNull();
    release();
  }

  expect(errors).toEqual([]);
  expect(played).toEqual(expect.arrayContaining(['fold', 'check', 'call', 'raise']));
  expect(records.some(({ actions }) => actions.some(({ action }) => action === 'show'))).toBe(true);
});
