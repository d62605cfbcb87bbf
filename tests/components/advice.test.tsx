import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { spanish } from '../../src';
import { AdviceView } from '../../src/components/advice/advice-view';
import { Verdict } from '../../src/components/advice/verdict';
import { Frame } from '../../src/components/table/frame';
import { parseRange } from '../../src/engine';
import { poseView } from '../../src/testing';

/** On the flop, with 90 in the middle, Ann has bet 60 and Bob has called. */
const view = poseView({
  seats: ['human', { name: 'Ann', strategy: 'tag' }, { name: 'Bob', strategy: 'tag' }],
  button: 0,
  cards: { hole: ['AhKh'], board: 'Qh7h2c' },
  moves: ['raise 30', 'call', 'call', 'bet 60', 'call'],
});

const option = (move, ev, frequency, grade, more) => ({
  move,
  ev,
  frequency,
  grade,
  loss: 7.846 - ev,
  ...more,
});
const raise = option({ action: 'raise', amount: 200 }, 7.846, 0.7, 'best', {
  folds: 0.404,
  equityIfCalled: 0.45,
});
const call = option({ action: 'call' }, 7.574, 0.3, 'good');
const fold = option({ action: 'fold' }, 0, 1e-9, 'blunder');
const shove = option({ action: 'raise', amount: 970 }, -3.2, 0, 'blunder', { allIn: true });
const ranges = ['AA', 'QQ, AQs:0.5, KQo', 'JTs'].map((text, seat) => ({ seat, ...parseRange(text) }));
const advice = {
  options: [raise, call, fold, shove],
  basis: 'estimated',
  equity: 0.52,
  against: 'likely',
  opponents: 2,
  undecided: 0,
  potOdds: 60 / 270,
  outs: 9,
  draws: [],
  ranges,
  reasonId: 'semi-bluff',
};

const show = (element, display) => render(<Frame {...display}>{element}</Frame>).container;
const rows = () =>
  screen.getAllByRole('row').map(({ cells }) => [...cells].map((cell) => cell.textContent.trim()));

test('each option has its grade, its gain in chips and its frequency, and the reason has their figures', () => {
  const container = show(<AdviceView advice={advice} view={view} />);
  expect(rows()).toEqual([
    ['Move', 'Average gain', 'How often'],
    ['Raise to 200 Best', '+78.5', '70%'],
    ['Call 60 Good', '+75.7', '30%'],
    ['Fold Blunder', '0', '0%'],
    ['All-in 970 Blunder', '−32', '0%'],
  ]);
  expect(container).toHaveTextContent(
    'They fold 40% of the time, and you have 45% against the rest. “Call 60” is about as good.',
  );
  expect(container).toHaveTextContent('Your equity52%Needed to call22%Outs9The gains are estimates.');
});

test.each([
  ['checkForShowdown', 0.1, 0, /call a bet\. To “Raise to 200” they fold 40% .* is about as good\.$/],
  ['trap', 2, 0.2, /left to lead\. A balanced player mixes in “Raise to 200”\.$/],
  ['checkToRaiser', 2, 0, /act first\. “Raise to 200” is fine too, within the margin of error\.$/],
])(
  'a check for the reason %s is set against a bet that loses %d and is made %d of the time',
  (reasonId, loss, frequency, text) => {
    const options = [
      option({ action: 'check' }, 7.846, 1 - frequency, 'best'),
      { ...raise, grade: 'good', loss, frequency },
    ];
    const container = show(<AdviceView advice={{ ...advice, options, reasonId }} view={view} />);
    expect(container.querySelector('.fk-advice-reason').textContent).toMatch(text);
  },
);

test('a size of the player’s own takes its place among the bars', () => {
  const played = option({ action: 'raise', amount: 500 }, 4, 0, 'mistake');
  show(<AdviceView advice={advice} view={view} played={played} />);
  expect(rows()[3]).toEqual(['Raise to 500 Mistake You', '+40', '–']);
  expect(rows()).toHaveLength(6);
});

// The true gap is 0.272 big blinds. What is said must be the gap between the rounded figures.
test.each([
  [{}, 10, '+78.5', '+75.7', '2.8'],
  [{}, 100, '+785', '+757', '28'],
  [{ inBigBlinds: true }, 10, '+7.85 BB', '+7.57 BB', '0.28 BB'],
  [{ currency: 'USD', scale: 100 }, 10, '+$0.78', '+$0.76', '$0.02'],
  [{ currency: 'USD' }, 2, '+$15.70', '+$15.10', '$0.60'],
  [{ formatAmount: (chips) => `${chips}c` }, 2, '+16c', '+15c', '1c'],
])(
  'with %j and a big blind of %i, gains are %s and %s, which is %s apart',
  (display, bigBlind, best, other, gap) => {
    const played = { ...call, grade: 'inaccuracy' };
    const turn = { ...view, bigBlind };
    const container = show(
      <>
        <Verdict result={{ grade: played.grade, played, advice }} view={turn} />
        <AdviceView advice={advice} view={turn} />
      </>,
      { ...display, bigBlind },
    );
    expect(rows().map((row) => row[1])).toEqual([
      'Average gain',
      best,
      other,
      expect.anything(),
      expect.anything(),
    ]);
    expect(container).toHaveTextContent(`is worth about ${gap} more.`);
  },
);

test.each([
  [raise, '“Raise to 200” is the best move.'],
  [call, '“Call” is a good move. A balanced player makes it 30% of the time.'],
  [
    { ...call, frequency: 0 },
    '“Call” is a good move. “Raise to 200” comes out 0.28 BB ahead, which is within the coach’s margin of error.',
  ],
  [{ ...call, frequency: 0, ev: 7.845001 }, '“Call” is a good move. It is worth as much as “Raise to 200”.'],
  [shove, '“All-in 970” is a blunder. “Raise to 200” is worth about 11.05 BB more.'],
])('verdict %# agrees with its grade', (played, text) => {
  expect(show(<Verdict result={{ grade: played.grade, played, advice }} />).textContent).toBe(text);
});

test('the grid opens on the bettor’s hands, and can show another opponent’s', async () => {
  show(<AdviceView advice={advice} view={view} />);
  expect(screen.queryByRole('grid')).toBeNull();
  fireEvent.click(screen.getByText('Your opponents’ likely hands'));
  // Without the cards in sight there are 6 KQo, 3 QQ, and 3 AQs at half weight.
  await screen.findByText('Likeliest for Ann: KQo (57%), QQ (29%), AQs (14%).');
  expect(screen.getAllByRole('option').map(({ text }) => text)).toEqual(['Ann', 'Bob']);
  fireEvent.change(screen.getByLabelText('Opponent'), { target: { value: '2' } });
  expect(screen.getByRole('gridcell', { name: 'JTs, 100% of their likely hands' })).toBeVisible();
});

test('in Spanish it has no English', () => {
  const result = { grade: 'blunder', played: fold, advice };
  const container = show(
    <>
      <Verdict result={result} />
      <AdviceView advice={advice} view={view} played={fold} />
    </>,
    { strings: spanish },
  );
  expect(container.textContent).not.toMatch(/\b(the|of|and|is|with|you|best|fold|hands)\b/i);
});
