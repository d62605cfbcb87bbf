import { flushSync } from 'react-dom';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { HandReplayer, spanish, Table } from '../../src';
import { parseHandHistory } from '../../src/engine';
import { poseView } from '../../src/testing';
import { quartered } from '../engine/history/payouts';
import { mount } from './mount';

beforeAll(() => commands.emulateMedia({ reducedMotion: 'reduce' }));
afterAll(() => commands.emulateMedia({ reducedMotion: null }));

const FULL = 125_000;
const DEALS = {
  'ten winners': ['holdem', '2c3c 2d3d 2h3h 4c5c 4d5d 4h5h 6c7c 6d7d 6h7h 8c8d', 'AsKsQsJsTs', []],
  'four winners': ['holdem', 'AsAd KsKd QsQd JsJd 4c4d 6c6d', '9c8d5s3h2c', [2e4, 4e4, 6e4]],
  'two kickers': ['holdem', 'KhAd KsJd KdTd 2s3s 2d4d 2h4h', 'Kc9d9s7h5c', [3e4]],
  'a scoop with a kicker': ['omaha-hi-lo', 'As2sKhQh KsTcTh9c QsQdJsJd 9s9dJcJh', '3c5d7hKd7s', []],
};

const overlap = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;

/** Where the text is that may never be cut short: all but the names of players and of hands. */
function wholeTexts(result) {
  return [...result.querySelectorAll(':not(bdi)')]
    .flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text))
    .map((node) => {
      const range = document.createRange();
      range.selectNode(node);
      return { text: node.data, box: range.getBoundingClientRect() };
    });
}

test.each(
  Object.keys(DEALS).flatMap((deal) => [
    [deal, 'en'],
    [deal, 'es'],
  ]),
)('a result with %s covers no card and keeps its amounts and kickers whole, in %s', (deal, locale) => {
  const [variant, hands, board, short] = DEALS[deal];
  const hole = hands.split(' ');
  const view = poseView({
    variant,
    betting: 'no-limit',
    button: 0,
    seats: hole.map((_, i) => ({ name: `Maximiliana Wolfeschlegel ${i}`, strategy: 'tag' })),
    viewerSeat: null,
    stacks: hole.map((_, i) => short[i] ?? FULL),
    cards: { hole, board },
    moves: [`raise ${FULL}`, ...hole.slice(1).map(() => 'call')],
  });
  const { container } = mount(<Table view={view} strings={locale === 'es' ? spanish : undefined} />);
  const result = container.querySelector('.fk-result');
  for (const width of [320, 390, 600, 700, 844, 1366]) {
    container.style.width = `${width}px`;
    const frame = result.getBoundingClientRect();
    const covered = [...container.querySelectorAll('.fk-card, .fk-plate, .fk-bet')].filter((thing) =>
      overlap(frame, thing.getBoundingClientRect()),
    );
    expect(
      covered.map(({ className }) => className),
      `${width}px`,
    ).toEqual([]);
    const outside = wholeTexts(result).filter(({ box }) => box.left < frame.left || box.right > frame.right);
    expect(
      outside.map(({ text }) => text),
      `${width}px`,
    ).toEqual([]);
  }
});

test('a long result does not move the replayer’s buttons', () => {
  const { container } = mount(<HandReplayer history={parseHandHistory(quartered()).hands} />);
  container.style.width = '360px';
  const last = container.querySelector('[aria-label="To the end"]');
  const before = last.getBoundingClientRect().top;
  flushSync(() => last.click());
  expect(container.querySelector('.fk-caption').textContent).toContain('In all');
  expect(last.getBoundingClientRect().top).toBe(before);
});
