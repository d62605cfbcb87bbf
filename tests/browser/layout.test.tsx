import { flushSync } from 'react-dom';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import { PokerTable, spanish } from '../../src';
import { SEATS } from '../support/random-play';
import { setUp } from '../support/table';
import { mount } from './mount';

const WIDTHS = [320, 360, 599, 600, 768, 1000, 1280, 1600];

/** Each of these is one thing to the eye. Cards in one hand may fan over each other, so a hand counts as one. */
const THINGS = [
  '.fk-hole:not([data-thrown])',
  '.fk-plate',
  '.fk-tags > *',
  '.fk-bet:not([data-state=swept])',
  '.fk-button-mark',
  '.fk-board .fk-card',
  '.fk-pot-total',
  '.fk-side-pots > *',
  '.fk-result',
  '.fk-game',
  '.fk-tool',
  '.fk-move',
  '.fk-preset',
  '.fk-slider',
  '.fk-amount',
  '.fk-pre-action',
  '.fk-button',
].join();

/** Words that must be whole: only a name may be cut short. */
const WORDS = '.fk-stack, .fk-move, .fk-preset, .fk-pre-action, .fk-pill';

/** Where a thing is painted, its cards and chips included. */
function boxOf(element) {
  const parts = element.querySelectorAll('.fk-card, .fk-chip');
  const boxes = [...(element.matches('.fk-hole') ? [] : [element]), ...parts]
    .map((part) => part.getBoundingClientRect())
    .filter(({ width }) => width > 0);
  const edge = (side, pick) => pick(...boxes.map((box) => box[side]));
  return (
    boxes.length > 0 && {
      left: edge('left', Math.min),
      right: edge('right', Math.max),
      top: edge('top', Math.min),
      bottom: edge('bottom', Math.max),
    }
  );
}

function nameOf(element) {
  const { side, wide, upright } = element.closest('.fk-spot')?.dataset ?? {};
  return `${element.className}${side ? `(${[side, wide, upright].filter(Boolean)})` : ''}`;
}

/** Half a pixel is rounding. */
const SLACK = 0.5;

function findFaults(container) {
  const frame = container.getBoundingClientRect();
  const things = [...container.querySelectorAll(THINGS)]
    .map((element) => ({ element, box: boxOf(element) }))
    .filter(({ box }) => box);
  const faults = [];
  things.forEach(({ element, box: a }, i) => {
    if (
      Math.max(frame.left - a.left, a.right - frame.right, frame.top - a.top, a.bottom - frame.bottom) > SLACK
    )
      faults.push(`${nameOf(element)} leaves`);
    for (const { element: other, box: b } of things.slice(0, i)) {
      if (Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK)
        faults.push(`${nameOf(element)} on ${nameOf(other)}`);
    }
  });
  for (const word of container.querySelectorAll(WORDS))
    if (word.scrollWidth > word.clientWidth + 1 && word.clientWidth > 0)
      faults.push(`${nameOf(word)} is cut`);
  return faults;
}

/** Everyone stays in to the end with a bet in front of them, and the shorter stacks make side pots. */
const crowd = {
  name: 'crowd',
  status: () => ({ tilt: 5, label: 'steaming' }),
  decide: ({ view, legal, potSize }) =>
    view.currentBet > 0 || legal.bringIn
      ? { action: 'call' }
      : { action: 'bet', amount: view.street === 'river' ? 9e6 : potSize / 5 },
};

/** The moments with the most on the felt: the viewer's turn, the end of a round, a run-out and each award. */
function isCrowded({ legal, seats, currentBet, log, handOver }) {
  const allBet = currentBet > 0 && seats.every(({ bet, stack }) => bet === currentBet || stack === 0);
  return legal || allBet || handOver || seats[0].equity !== null || log.at(-1)?.type === 'award';
}

beforeAll(() => commands.emulateMedia({ reducedMotion: 'reduce' }));
afterAll(() => commands.emulateMedia({ reducedMotion: null }));

const everyCount = Array.from({ length: 9 }, (_, i) => ['holdem', i + 2]);
const others = ['omaha-5', 'stud', 'omaha-hi-lo', 'stud-hi-lo'].flatMap((variant) =>
  [2, 6, SEATS[variant]].map((count) => [variant, count]),
);

test.each([...everyCount, ...others])(
  'nothing overlaps, leaves the container or moves it, in %s with %d seats',
  async (variant, count) => {
    const seats = Array.from({ length: count }, (_, seat) => ({
      ...(seat === 0 ? { human: true } : { strategy: crowd }),
      name: `Maximiliana Wolfeschlegelsteinhausen ${seat}`,
      stack: 9_888_888 - seat * 987_654,
    }));
    const table = setUp({
      variant,
      seats,
      smallBlind: 44_444,
      bigBlind: 88_888,
      timer: { human: 'same' },
      seed: count,
      autoMuck: false,
    });
    const { container } = mount(
      <PokerTable store={table.store} strings={count % 2 ? spanish : undefined} runWhenHidden />,
    );
    const faults = new Set();
    const heights = new Set();
    let beats = 0;

    while (table.view().handNumber === 1) {
      const before = table.view();
      if (before.legal) table.act({ action: before.legal.bringIn ? 'bring-in' : 'call' });
      else await table.until(() => table.view() !== before);
      flushSync(() => {});
      const view = table.view();
      if (!isCrowded(view)) continue;
      beats++;
      for (const width of WIDTHS) {
        container.style.width = `${width}px`;
        heights.add(`${width} ${container.offsetHeight}`);
        for (const fault of findFaults(container)) faults.add(`${width}: ${fault}`);
      }
    }
    expect([...faults].sort()).toEqual([]);
    expect(heights.size).toBe(WIDTHS.length);
    expect(beats).toBeGreaterThan(7);
    expect(table.errors).toEqual([]);
  },
);
