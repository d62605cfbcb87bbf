import { expect, test } from 'vitest';
import { completeContext } from '../../../src/engine/bots/context';
import { createRng } from '../../../src/engine';
import { complexityOf, thinkingTime } from '../../../src/engine/bots/timing';
import { moodAfter } from '../../../src/engine/table/bot-data';
import { sum } from '../../support/random-play';
import { context } from './context';

const usual = {
  delay: 'normal',
  speed: 1,
  limit: 10_000,
  floor: false,
  mood: 'neutral',
  context: context('AsKd'),
  strength: 0.7,
  action: 'call',
};

function sample(changes) {
  const rng = createRng(1);
  return Array.from({ length: 2000 }, () => thinkingTime({ ...usual, ...changes }, rng));
}
const mean = (changes) => sum(sample(changes)) / 2000;
const deviation = (changes) =>
  Math.sqrt(sum(sample(changes).map((time) => time ** 2)) / 2000 - mean(changes) ** 2);
const critical = context('AsKd', '', { potSize: 900 });

test.each([
  ['fast', 100, 500],
  ['normal', 500, 3000],
  ['slow', 1000, 5000],
  ['adaptive', 300, 4000],
  [{ min: 40, max: 60 }, 40, 60],
])('%j stays from %d to %d ms, in any mood and on any decision', (delay, min, max) => {
  const times = [sample({ delay, mood: 'tilted' }), sample({ delay, context: critical })].flat();
  expect(Math.min(...times)).toBeGreaterThanOrEqual(min);
  expect(Math.max(...times)).toBeLessThanOrEqual(max);
  expect(Math.max(...times) - Math.min(...times)).toBeGreaterThan((max - min) * 0.7);
});

test('instant is always 0', () => {
  expect(
    new Set(sample({ delay: 'instant', floor: true, action: 'bet', strength: 0, timing: { lapse: 1 } })),
  ).toEqual(new Set([0]));
});

test.each([
  ['critical', context('AsKd', '2c3c4d5h9s', { potSize: 501, amountToCall: 9 }), 0.5],
  ['complex', context('AsKd', '2c3c4d5h9s', { amountToCall: 9 }), 0.9],
  ['complex', context('AsKd', '2c3c4d'), 0.5],
  ['trivial', context('AsKd', '2c3c4d'), 0.9],
  ['easy', context('AsKd'), 0.2],
  ['easy', context('AsKd'), 0.9],
  ['moderate', context('AsKd'), 0.7],
])('a decision is %s (%#)', (complexity, spot, strength) =>
  expect(complexityOf(completeContext(spot), strength)).toBe(complexity),
);

test('harder decisions take longer, most of all in adaptive', () => {
  const ratio = (delay) => mean({ delay, context: critical }) / mean({ delay, strength: 0.9 });
  for (const delay of ['fast', 'normal', 'slow']) {
    expect(ratio(delay)).toBeGreaterThan(1.1);
    expect(ratio('adaptive')).toBeGreaterThan(ratio(delay));
  }
});

test('15% of bluffs wait until just before the time-out, and no other move does', () => {
  const long = (changes) => sample(changes).filter((time) => time > 9000 && time < 10_000).length / 2000;
  expect(long({ action: 'bet', strength: 0.34 })).toBeCloseTo(0.15, 1);
  expect(long({ action: 'bet', strength: 0.35 })).toBe(0);
  expect(long({ action: 'call', strength: 0.1 })).toBe(0);
  expect(long({ action: 'bet', strength: 0.1, timing: { steady: true } })).toBe(0);
});

test('confident is a little faster and steadier, tilted is faster and erratic, and a steady bot is neither', () => {
  expect(mean({ mood: 'confident' })).toBeLessThan(mean({}));
  expect(mean({ mood: 'tilted' })).toBeLessThan(mean({ mood: 'confident' }));
  expect(deviation({ mood: 'confident' })).toBeLessThan(deviation({}));
  expect(deviation({ mood: 'tilted' })).toBeGreaterThan(deviation({}));
  expect(sample({ mood: 'tilted', timing: { steady: true } })).toEqual(sample({ timing: { steady: true } }));
});

test('a pot over 20 big blinds sets a mood that lasts 8 hands', () => {
  const calm = { mood: 'neutral', moodHands: 0 };
  const result = (net, potSize) => ({ net, potSize, bigBlind: 10, played: true, showdown: true });
  expect(
    [result(100, 200), result(100, 201), result(-100, 201)].map((one) => moodAfter(calm, one).mood),
  ).toEqual(['neutral', 'confident', 'tilted']);
  let mood = moodAfter(calm, result(-100, 201));
  const moods = Array.from({ length: 8 }, () => (mood = moodAfter(mood, result(5, 10))).mood);
  expect(moods).toEqual([...Array(7).fill('tilted'), 'neutral']);
});

test("the spectators' floor is 3 to 8 seconds, speed scales it, and every delay ends before the timer", () => {
  const times = sample({ delay: 'fast', floor: true });
  expect(Math.floor(Math.min(...times) / 100)).toBe(30);
  expect(Math.ceil(Math.max(...times) / 100)).toBe(80);
  expect(mean({ floor: true, speed: 2 })).toBeCloseTo(mean({ floor: true }) / 2, -1);
  expect(Math.max(...sample({ floor: true, limit: 5000, speed: 0.5 }))).toBeLessThan(5000);
});
