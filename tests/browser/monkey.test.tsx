import { StrictMode } from 'react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Coach, createTableStore, PokerTable, spanish } from '../../src';
import { createManualClock, createRng } from '../../src/testing';
import { mount, nextFrame } from './mount';

const KEYS = [
  'f',
  'c',
  'c',
  'r',
  'p',
  'l',
  'Escape',
  'Enter',
  'ArrowUp',
  'ArrowRight',
  'PageDown',
  'End',
  ' ',
  '2',
];
const TYPED = ['', '0', '25', '1.5k', '2bb', '-3', 'all', '99999999'];
const PROPS = {
  theme: ['classic', 'daylight'],
  strings: [undefined, spanish],
  inBigBlinds: [true, false],
  variant: ['holdem', 'omaha', 'razz', 'short-deck'],
  bigBlind: [2, 10, 50],
  timer: [{ human: 'none' }, { human: 5, timeBank: 3 }],
  speed: [1, 4],
  seats: [
    ['human', 'tag'],
    ['human', 'maniac', null, 'tilt'],
    ['human', 'lag', 'bill', 'random', 'nit', 'loose-fish'],
  ],
};

function type(input, value) {
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, value);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

// With its own store a table takes changes as props and starts afresh on a remount; with the host's it goes on.
test.each([1, 2])(
  'random clicks, keys, pauses, prop changes and remounts lose no chip and stall no turn: seed %i',
  async (seed) => {
    const rng = createRng(seed);
    const pick = (list) => list[Math.floor(rng() * list.length)];
    const logged = vi.spyOn(console, 'error');
    const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    onTestFinished(() => [logged, download].forEach((spy) => spy.mockRestore()));
    const clock = createManualClock();
    const faults = [];
    let stacks = new Map();
    let hands = 0;

    const callbacks = {
      onError: (error) => faults.push(error.message),
      onEvent({ type: kind, playerId, stack, amount }) {
        if (kind === 'join') stacks.set(playerId, stack);
        else if (kind === 'rebuy' && stacks.has(playerId))
          stacks.set(playerId, stacks.get(playerId) + amount);
        else if (kind === 'leave' && (stacks.get(playerId) ?? stack) !== stack)
          faults.push(`${playerId} left with other chips`);
      },
      onHandComplete({ players }) {
        hands++;
        if (players.reduce((sum, { net }) => sum + net, 0) !== 0) faults.push('a hand lost chips');
        for (const { id, startingStack, stack } of players) {
          if ((stacks.get(id) ?? startingStack) !== startingStack)
            faults.push(`${id} came back with other chips`);
          stacks.set(id, stack);
        }
      },
    };
    // A record comes after the rebuys and departures that waited for its hand, so those are booked once it is in.
    const waiting = [];
    const ordered = {
      ...callbacks,
      onEvent: (event) =>
        event.type === 'hand-start' ? waiting.splice(0).forEach(callbacks.onEvent) : waiting.push(event),
    };
    const store = seed % 2 ? createTableStore({ seed, clock, ...ordered }) : undefined;
    const props = {};
    let key = 0;
    const app = () => (
      <StrictMode>
        <PokerTable key={key} {...{ store, seed, clock }} {...ordered} {...props} runWhenHidden>
          <Coach />
        </PokerTable>
      </StrictMode>
    );
    const { container, render } = mount(app(), 900);
    const all = (selector) => [...container.querySelectorAll(selector)];
    const press = (selector) => container.querySelector(selector)?.click();

    for (let step = 0; step < 700; step++) {
      const chance = rng();
      if (chance < 0.3) await clock.advance(rng() * 6000);
      else if (chance < 0.5) pick(all('.fk-move'))?.click();
      else if (chance < 0.7) pick(all('button, [type=checkbox]'))?.click();
      else if (chance < 0.82)
        pick(all('.fk-frame, .fk-replay, input')).dispatchEvent(
          new KeyboardEvent('keydown', { key: pick(KEYS), bubbles: true }),
        );
      else if (chance < 0.87) all('.fk-amount').forEach((input) => type(input, pick(TYPED)));
      else if (chance < 0.91) {
        const select = pick(all('select'));
        if (select) select.selectedIndex = Math.floor(rng() * select.length);
        select?.dispatchEvent(new Event('change', { bubbles: true }));
      } else if (chance < 0.99) {
        const name = pick(Object.keys(PROPS));
        props[name] = pick(PROPS[name]);
        render(app());
      } else {
        key++;
        if (!store) [stacks, waiting.length] = [new Map(), 0];
        render(app());
      }
      await (step % 20 === 0 ? nextFrame() : clock.advance(0));
    }

    // Whatever state that left, a player who just plays on gets further hands.
    const before = hands;
    for (let step = 0; step < 400 && hands < before + 2; step++) {
      press('.fk-replay [aria-keyshortcuts=Escape]');
      await nextFrame();
      if (!container.querySelector('.fk-replay')) press('[data-status=paused] [aria-keyshortcuts=P]');
      press('.fk-extras [data-primary]');
      press('.fk-move[aria-keyshortcuts=C]');
      await clock.advance(3000);
    }
    expect(faults).toEqual([]);
    expect(logged).not.toHaveBeenCalled();
    expect(before).toBeGreaterThan(2);
    expect(hands).toBeGreaterThanOrEqual(before + 2);
  },
);
