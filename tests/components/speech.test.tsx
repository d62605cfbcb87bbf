import { act, render, waitFor } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { english, spanish, Table } from '../../src';
import { Frame } from '../../src/components/table/frame';
import { lineFor, remarkOn } from '../../src/components/table/remarks';
import { Speech } from '../../src/components/table/speech';
import { poseView } from '../../src/testing';
import { setUp } from '../support/table';

const MOMENTS = ['raise', 'allIn', 'call', 'fold', 'win', 'lose', 'tilted'] as const;
const bubble = () => document.querySelector('.fk-bubble')?.textContent;
const wait = (time) => act(() => void vi.advanceTimersByTime(time));
const remark = (character, moment) => ({ key: 'a', speaker: { id: 'b', character }, moment });

/** Every view of some hands, with all the cards and the bots' reasons in it. */
const views = [];
beforeAll(async () => {
  const table = setUp({ seats: ['human', 'maniac', 'lag', 'calling-station', 'old-man'], reveal: true });
  table.store.subscribe(({ view }) => views.push(view));
  await table.playHands(25);
});
afterEach(() => vi.useRealTimers());

/** Blaze is all-in, in a hand where that draws a remark, or in a later such hand. */
function shove(later = 0, pose = {}) {
  const view = poseView({ seats: ['human', 'maniac', 'nit'], button: 1, moves: ['raise 1000'], ...pose });
  return Array.from({ length: 20 }, (_, i) => ({ ...view, handNumber: i + 1 })).filter(remarkOn)[later];
}

const speaking = (view, strings?) => (
  <Frame strings={strings} speech>
    <Speech view={view} />
  </Frame>
);

test('a remark is the same when only what the whole table has seen is left in the view', () => {
  const onlyPublic = ({ handNumber, handOver, bigBlind, log, seats }) => ({
    handNumber,
    handOver,
    bigBlind,
    log: log.map(({ type, seat, action, allIn, street }) => ({ type, seat, action, allIn, street })),
    seats: seats.map((player) => {
      const { id, seat, name, bot, character, mood, tilt, state, won } = player;
      return { id, seat, name, bot, character, mood, tilt, state, won };
    }),
  });
  const remarks = views.map(remarkOn);
  expect(new Set(remarks.map((made) => made?.moment)).size).toBeGreaterThan(5);
  expect(views.map((view) => remarkOn(onlyPublic(view) as never))).toEqual(remarks);
});

test('a bot says the same with aces as with rags', () => {
  const [aces, rags] = ['AsAh', '7d2c'].map((hand) => {
    const { unmount } = render(speaking(shove(0, { cards: { hole: ['KsKh', hand, 'QsQh'] }, reveal: true })));
    const line = bubble();
    unmount();
    return line;
  });
  expect(english.speech.maniac.allIn).toContain(aces);
  expect(rags).toBe(aces);
});

test('only bots speak, and most actions draw no remark', () => {
  const remarks = views.map(remarkOn).filter(Boolean);
  const actions = new Set(views.map((view) => `${view.handNumber} ${view.turnId}`));
  expect(remarks.map(({ speaker }) => speaker.id)).not.toContain(views[0].seats[0].id);
  expect(new Set(remarks.map(({ key }) => key)).size).toBeLessThan(actions.size / 3);
});

test.each([
  [
    'English',
    english,
    /^(aces?|kings?|queens?|jacks?|pairs?|flush|straight|nuts|spades?|hearts?|clubs?|diamonds?)$/i,
  ],
  [
    'Spanish',
    spanish,
    /^(as|ases|rey|reyes|damas?|jotas?|parejas?|color|escalera|picas?|corazones|tréboles|diamantes)$/i,
  ],
])(
  'in %s every character has short lines for every moment, and none names a card or a hand',
  (_, { speech }, cards) => {
    expect(Object.keys(speech)).toEqual(Object.keys(english.speech));
    for (const voice of Object.values(speech)) {
      expect(Object.keys(voice)).toEqual(MOMENTS);
      expect(
        Object.values(voice)
          .flat()
          .filter((line) => line.split(/\P{L}+/u).some((word) => cards.test(word)) || line.length > 21),
      ).toEqual([]);
    }
  },
);

test('of two tables, only the one that asks for speech has a bubble', async () => {
  const quiet = render(<Table view={shove()} />).container;
  render(<Table view={shove()} speech />);
  await waitFor(() => expect(english.speech.maniac.allIn).toContain(bubble()));
  expect(quiet.querySelector('.fk-bubble')).toBeNull();
});

test('a bot on tilt vents', () => {
  const view = shove();
  view.seats[1].mood = 'tilted';
  render(speaking(view));
  expect(english.speech.maniac.tilted).toContain(bubble());
});

test('lines come from the strings', () => {
  render(speaking(shove(), spanish));
  expect(spanish.speech.maniac.allIn).toContain(bubble());
});

test.each([
  ['its own line', { maniac: { allIn: ['Mine'] }, anyone: { allIn: ['Ours'] } }, 'Mine'],
  ["the host's line for anyone before the kit's", { anyone: { allIn: ['Ours'] } }, 'Ours'],
  ['a line that is not in a list', { maniac: { allIn: 'Alone' } }, 'Alone'],
  ['markup as text', { maniac: { allIn: ['<b>Hi</b>'] } }, '<b>Hi</b>'],
  ['nothing from an empty list', { maniac: { allIn: [] } }, undefined],
])('a bot says %s', (_, speech, line) => {
  render(speaking(shove(), { speech }));
  expect(bubble()).toBe(line);
});

test.each([undefined, 'pirate', 'constructor', '__proto__'])(
  'the character %s has the lines for anyone',
  (character) => {
    for (const moment of MOMENTS)
      expect(english.speech.anyone[moment]).toContain(lineFor(remark(character, moment), {}, []));
  },
);

test('a bubble goes away, a silence follows, and a line is not said twice running', () => {
  vi.useFakeTimers();
  const { rerender } = render(speaking(shove()));
  const first = bubble();
  wait(2500);
  expect(bubble()).toBe(first);
  wait(1500);
  expect(bubble()).toBeUndefined();
  rerender(speaking(shove(1)));
  expect(bubble()).toBeUndefined();
  wait(6000);
  rerender(speaking(shove(2)));
  expect([first, bubble()].sort()).toEqual([...english.speech.maniac.allIn].sort());
});

test("a plan's move draws no remark", () => {
  const view = shove();
  expect(remarkOn({ ...view, log: view.log.map((event) => ({ ...event, scripted: true })) })).toBeNull();
});
