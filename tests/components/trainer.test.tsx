import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { spanish, Trainer } from '../../src';
import { gradeMove } from '../../src/stores/study/advice/ask';
import { NUTS, onTheButton, STRONG, textStorage } from '../support/drills';

// The real coach answers, unless a test makes it fail.
vi.mock('../../src/stores/study/advice/ask', { spy: true });

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const show = (props) => render(<Trainer persist={false} {...props} />, { wrapper: StrictMode });
const cardsShown = () => Array.from(document.querySelectorAll('[data-card]'), (card) => card.dataset.card);

test('with no props it offers the five sets, and says that nothing here can save its score', async () => {
  render(<Trainer />);
  expect(screen.getAllByRole('option')).toHaveLength(5);
  await screen.findByText('Nobody has entered the pot. What do you do?');
  expect(screen.getByText(/cannot be saved/)).toBeVisible();
  await userEvent.selectOptions(screen.getByRole('combobox'), 'Defending the big blind');
  await screen.findByText(/Big blind · \d+ BB effective/);
});

test('a server can draw it', () => expect(renderToString(<Trainer />)).toContain('Dealing'));

test("the betting is told first, and the grade and the teacher's words only after the answer", async () => {
  show({ drills: [{ ...NUTS, question: 'Call it off?', explanation: 'Nothing beats you.' }] });
  await screen.findByText('Call it off?');
  expect(document.querySelector('.fk-betting')).toHaveTextContent(
    'Preflop BTN raises to 25 · You call Flop You check · BTN checks Turn You check · BTN checks River You check · BTN all-in 75',
  );
  expect(screen.queryByText(/Nothing beats you|Equity/)).toBeNull();
  await press('Fold');
  await screen.findByText('Wrong');
  expect(screen.getByText('Nothing beats you.')).toBeVisible();
  expect(screen.getByRole('button', { name: /0 of 1 right/ })).toBeVisible();
  expect(cardsShown()).not.toContain('Qs');

  await press('Play it out');
  await screen.findByText(/Marlow had/);
  expect(cardsShown()).toContain('Qs');
  await press('Play it again');
  await screen.findByRole('button', { name: /^Call/ });
  expect(cardsShown()).not.toContain('Qs');
  await press('Summary');
  expect(screen.getByText('0 of 1 right at the first try')).toBeVisible();
  expect(screen.getByText('Your wrong answers gave up 12.5 BB.')).toBeVisible();
});

test("a teacher's answer overrules the coach, whose figures are not shown", async () => {
  show({ drills: [onTheButton('AsAh', { answers: ['fold'] })] });
  await press(/^Raise/);
  await screen.findByText('Your move: Raise to 20. The answer: Fold.');
  expect(screen.queryByRole('table')).toBeNull();
  expect(screen.getByText('Not the teacher’s answer')).toBeVisible();
  await press('Summary');
  expect(screen.getByRole('listitem')).toHaveTextContent(/Not the teacher’s answer$/);
});

test('when the coach fails, Try again grades the same answer, once, and in the table’s chips', async () => {
  const [onError, onAnswer] = [vi.fn(), vi.fn()];
  vi.mocked(gradeMove).mockRejectedValueOnce(new Error('offline'));
  show({ drills: [NUTS], onError, onAnswer });
  await press('Fold');
  await screen.findByText(/could not be reached/);
  expect(onError.mock.calls).toMatchObject([[{ code: 'step-failed' }]]);
  expect(screen.getByRole('button', { name: /0 of 0 right/ })).toBeVisible();
  await press('Try again');
  expect(await screen.findByText(/^“Fold” is a blunder/)).toHaveTextContent(
    '“Call 75” is worth about 130 more.',
  );
  expect(screen.queryByText(/could not be reached/)).toBeNull();
  expect(onAnswer.mock.calls).toMatchObject([[{ move: { action: 'fold' }, score: { answered: 1 } }]]);
});

test('push or fold offers no smaller raise', async () => {
  const onAnswer = vi.fn();
  show({ drills: [onTheButton('As9h', { stacks: [80, 200], pushOrFold: true })], onAnswer });
  await press('All-in 80');
  await screen.findByText('Right');
  expect(screen.getAllByText(/best move/i)).toHaveLength(1);
  expect(onAnswer.mock.calls).toMatchObject([[{ move: { action: 'raise', amount: 80 } }]]);
});

test('drills that are written inline do not start it again, and other drills do', async () => {
  const { rerender } = show({ drills: [...STRONG] });
  await press('Fold');
  await screen.findByText('Wrong');
  rerender(<Trainer persist={false} drills={structuredClone(STRONG)} />);
  expect(screen.getByText('Wrong')).toBeVisible();
  rerender(<Trainer persist={false} drills={STRONG.slice(1)} />);
  await screen.findByText(/1 of 5/);
});

test('a bad drill is named once, and a bad prop is refused', async () => {
  const onError = vi.fn();
  const { rerender } = show({ drills: [STRONG[0], { title: 'Odd', moves: ['jump'] }], onError });
  await screen.findByRole('button', { name: 'Fold' });
  expect(document.querySelector('.fk-error')).toHaveTextContent(
    /drills\[1\] \("Odd"\) is left out: moves\[0\]/,
  );
  expect(onError).toHaveBeenCalledOnce();
  rerender(<Trainer count={0} />);
  expect(screen.getByRole('alert')).toHaveTextContent('count must be a whole number from 1');
});

test('onError hears once that there is nothing to ask', () => {
  const onError = vi.fn();
  const { rerender } = show({ drills: 'pushfold', onError });
  rerender(<Trainer persist={false} drills="pushfold" onError={onError} />);
  expect(onError.mock.calls).toMatchObject([
    [{ message: expect.stringMatching(/^drills cannot be used: /) }],
  ]);
});

test('the score is reset only after a second press, in Spanish too', async () => {
  show({ drills: [NUTS], persist: 'k', storage: textStorage(), strings: spanish });
  await press(spanish.actions.fold);
  await press(/0 de 1 bien/);
  expect(screen.getByRole('row', { name: 'Ejercicios 0/1 12,5 0 (0) 1' })).toBeVisible();
  await press('Borrar la puntuación');
  expect(screen.getByRole('button', { name: /0 de 1 bien/ })).toBeVisible();
  await press('Sí, borrar');
  await screen.findByRole('row', { name: 'Ejercicios 0/0 0 0 (0) 0' });
});
