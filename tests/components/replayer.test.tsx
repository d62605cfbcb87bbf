import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HandReplayer } from '../../src';
import { calculateEquity, parseHandHistory } from '../../src/engine';
import { STARS } from '../engine/history/sample';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const frame = () => screen.getByRole('group', { name: 'Hand replayer' });
const key = (name) => fireEvent.keyDown(frame(), { key: name });
const caption = () => document.querySelector('.fk-caption').textContent;
const cards = (within = '.fk-hole') =>
  Array.from(document.querySelectorAll(`${within} [data-card]`), (card) => card.dataset.card).join(' ');

async function show(props) {
  render(<HandReplayer history={STARS} {...props} />, { wrapper: StrictMode });
  await screen.findByRole('slider');
}

test('it steps both ways, scrubs and jumps, by buttons and by keys, in the record’s own money', async () => {
  await show();
  press('Step forward');
  key('ArrowRight');
  expect(caption()).toBe('Bob raises to $400, all-in.');
  key('ArrowLeft');
  expect(caption()).toBe('Ann raises to $30.');
  press('Turn');
  expect(cards('.fk-board')).toBe('Kd 7c 2s 9h');
  key('2');
  expect(cards('.fk-board')).toBe('Kd 7c 2s');
  key('End');
  expect(caption()).toMatch(/^Bob wins \$1,208.*Rake: \$3\.$/);
  fireEvent.change(screen.getByRole('slider'), { target: { value: 0 } });
  expect(cards()).toBe('');
  expect(screen.getByRole('group', { name: 'Ann' }).textContent).toContain('$1,500.50');
});

test('it shows what any seat saw, and equities for the cards in sight', async () => {
  await show();
  press('Flop');
  const { equities } = calculateEquity({ hands: ['AhKh', '7h7d', 'QsQc'], board: 'Kd7c2s' });
  const shown = () => Array.from(document.querySelectorAll('[data-kind=equity]'), (tag) => tag.textContent);
  expect(cards()).toBe('Ah Kh 7h 7d Qs Qc');
  expect(shown()).toEqual(equities.map((share) => `${Math.round(share * 100)}%`));
  fireEvent.change(screen.getByRole('combobox', { name: 'Point of view' }), { target: { value: '2' } });
  expect(cards()).toBe('Qs Qc');
  expect(shown()).toHaveLength(1);
  fireEvent.click(screen.getByRole('checkbox', { name: 'Equities' }));
  expect(shown()).toEqual([]);
});

test('it plays by itself to the end, and pauses', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  render(<HandReplayer history={parseHandHistory(STARS).hands} autoPlay />);
  const wait = (seconds) => Array.from({ length: seconds }, () => act(() => vi.advanceTimersByTime(1000)));
  wait(1);
  key(' ');
  wait(3);
  expect(caption()).toBe('Ann raises to $30.');
  press('Play');
  wait(30);
  expect(caption()).toContain('Rake');
  expect(vi.getTimerCount()).toBe(0);
});

test('a history is opened by paste, drop or file, with its hands listed and its problems named', async () => {
  render(<HandReplayer />);
  const many = Array.from({ length: 30 }, (_, i) =>
    STARS.replace('2001', String(i + 1)).replace(i === 1 ? '$395' : '\0', '$39'),
  ).join('');
  fireEvent.paste(frame(), { clipboardData: { getData: () => many } });
  await screen.findByText('Hands that could not be read: 1');
  expect(screen.getByText(/^Line 52: Cy cannot call/)).toBeVisible();
  press('Later hands');
  press(/Hand 20 /);
  key('PageDown');
  expect(screen.getByRole('button', { name: /Hand 21 /, pressed: true })).toHaveTextContent(
    'Ann +$699.50 A♥︎ K♥︎',
  );

  const file = new File([Buffer.from(STARS.replaceAll('Bob', 'Zoë'), 'latin1')], 'hand.txt');
  fireEvent.drop(frame(), { dataTransfer: { files: [file] } });
  await screen.findByRole('group', { name: 'Zoë' });

  const arrayBuffer = vi.fn();
  const huge = Object.defineProperties(new File([], 'huge.txt'), {
    size: { value: 100_000_001 },
    arrayBuffer: { value: arrayBuffer },
  });
  fireEvent.change(screen.getByLabelText('Open a file'), { target: { files: [huge] } });
  expect(await screen.findByText(/huge.txt has 101 MB; the limit is 100 MB/)).toBeVisible();
  expect(arrayBuffer).not.toHaveBeenCalled();
});
