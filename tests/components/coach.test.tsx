import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import { Coach, PokerTable, StrategyLab } from '../../src';
import { simulate } from '../../src/engine';
import { caller, folder, setUp, shover } from '../support/table';

const said = () => within(screen.getByRole('group', { name: 'Coach' })).getByRole('status').textContent;
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

async function coached(hole, config, apart = false) {
  const beforeHand = () => ({ button: 0, cards: { hole: [hole] } });
  const table = setUp({ seats: ['human', caller], beforeHand, ...config }, false);
  const app = apart ? (
    <>
      <PokerTable store={table.store} />
      <Coach store={table.store} />
    </>
  ) : (
    <PokerTable store={table.store}>
      <Coach />
    </PokerTable>
  );
  render(app, { wrapper: StrictMode });
  await act(() => table.untilTurn());
  return { ...table, endHand: (move) => act(() => table.playHands(1, move)) };
}

test('the coach says nothing until it is asked, and then gives equity, pot odds, a choice and a reason', async () => {
  const table = await coached('AsAh');
  expect(said()).not.toMatch(/equity/);
  press('Ask the coach');
  expect(said()).toMatch(
    /^Your equity8[4-6]%Needed to call25%The shark’s choiceRaise to 23This hand is good enough/,
  );
  await table.endHand(() => ({ action: 'fold' }));
  expect(said()).toMatch(
    /^Hand 1, your costliest decision. Preflop: you chose “Fold”, and “Raise to 23” was better\./,
  );
});

test.each([
  [{ action: 'fold' }, /no decision of yours cost much/],
  [{ action: 'raise', amount: 1000 }, /you chose “Raise to 1,000”, and “Fold”/],
])('with seven-deuce, %j is reviewed by what was known at the time', async (move, words) => {
  const table = await coached('7s2h', {}, true);
  await table.endHand(() => move);
  expect(said()).toMatch(words);
});

test('folding aces with a short stack is a lapse, and shoving them over a short all-in is none', async () => {
  const short = await coached('AsAh', { stack: 100 });
  await short.endHand(() => ({ action: 'fold' }));
  expect(said()).toMatch(/you chose “Fold”, and “Raise to 100”/);
  document.body.replaceChildren();

  const beforeHand = () => ({ button: 0, stacks: [1000, 1000, 1000, 120], cards: { hole: ['AsAh'] } });
  const deep = await coached('', { seats: ['human', folder, folder, shover], beforeHand });
  await deep.endHand(() => ({ action: 'raise', amount: 1000 }));
  expect(said()).toMatch(/no decision of yours cost much/);
});

test('it sees no more than the player does', async () => {
  const advice = [];
  for (const theirs of ['AsAh', '7c2d']) {
    await coached('', { beforeHand: () => ({ button: 0, cards: { hole: ['KsKh', theirs] } }), reveal: true });
    press('Ask the coach');
    advice.push(said());
    document.body.replaceChildren();
  }
  expect(advice[0]).toBe(advice[1]);
});

test('in another game it says whose advice it gives, and with no table it says that', async () => {
  await coached('AsAhKsKh', { variant: 'omaha' });
  press('Ask the coach');
  expect(said()).toMatch(/Raise to.*simpler bot/);
  render(<Coach />);
  expect(screen.getByText(/Coach needs a table/)).toBeVisible();
});

test('with no Worker, the lab runs in the page and gives the figures of simulate', async () => {
  render(<StrategyLab bots={['tag', 'maniac']} hands={600} seed={5} />, { wrapper: StrictMode });
  press('Simulate');
  await screen.findByText('600 of 600 hands', {}, { timeout: 60_000 });
  const [{ bb100 }] = simulate({ strategies: ['tag', 'maniac'], hands: 600, seed: 5 }).players;
  expect(screen.getByRole('row', { name: /^TAG/ })).toHaveTextContent(
    bb100.toLocaleString('en', { maximumFractionDigits: 1 }),
  );
});
