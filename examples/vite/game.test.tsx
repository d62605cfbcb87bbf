// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import { createManualClock } from 'feltkit/testing';
import { expect, test } from 'vitest';
import { Game } from './game';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

test('folding the small blind costs five chips', async () => {
  const clock = createManualClock();
  render(<Game seats={['human', 'tag']} seed={1} clock={clock} beforeHand={() => ({ button: 0 })} />);
  await act(() => clock.advance(5000));
  fireEvent.click(screen.getByRole('button', { name: 'Fold' }));
  await act(() => clock.advance(5000));
  expect(screen.getByRole('heading').textContent).toBe('Winnings: -5');
});
