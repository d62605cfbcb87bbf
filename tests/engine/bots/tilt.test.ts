import { expect, test } from 'vitest';
import { createRng, decideTilt, tilt, updateTilt } from '../../../src/engine';
import { context, legalFor } from './context';

const state = (level, lastStack, handsOnTilt) => Object.freeze({ level, lastStack, handsOnTilt });

test.each([
  ['the first look only notes the stack', state(0, 0, 0), 500, state(0, 500, 0)],
  ['a loss of 50 adds one level', state(0, 500, 0), 450, state(1, 450, 2)],
  ['a loss over 50 adds two', state(0, 500, 0), 449, state(2, 449, 4)],
  ['the level stops at 5', state(4, 500, 1), 100, state(5, 100, 10)],
  ['a quiet hand runs the counter down', state(3, 500, 2), 600, state(3, 600, 1)],
  ['the level drops as the counter ends', state(3, 500, 1), 500, state(2, 500, 0)],
  ['it never drops below 0', state(0, 500, 1), 500, state(0, 500, 0)],
  ['with no counter he still cools from 2', state(2, 500, 0), 500, state(1, 500, 0)],
  ['and rests at 1', state(1, 500, 0), 500, state(1, 500, 0)],
])('%s', (_, before, stack, after) => expect(updateTilt(before, { stack })).toEqual(after));

test('labels follow the level and the counter', () => {
  const labels = [
    state(0, 1, 0),
    state(1, 1, 0),
    state(1, 1, 1),
    state(2, 1, 0),
    state(4, 1, 3),
    state(5, 1, 9),
  ].map((s) => tilt.status(s).label);
  expect(labels).toEqual(['calm', 'calm', 'cooling down', 'tilted', 'tilted', 'steaming']);
});

test('decideTilt updates first, and plays by the new level', () => {
  const decide = (lastStack) => decideTilt(legalFor(10), context('KsTs'), state(0, lastStack, 0), () => 0.5);
  expect(decide(1000)).toMatchObject({ decision: { action: 'call' }, state: state(0, 1000, 0) });
  expect(decide(1200)).toMatchObject({ decision: { action: 'raise' }, state: state(2, 1000, 4) });
});

test('calm, he raises only the premium tier', () => {
  const action = (hole) => decideTilt(legalFor(10), context(hole), state(0, 0, 0), () => 0).decision.action;
  expect(['QsQh', 'JsJh', '7s2d'].map(action)).toEqual(['raise', 'call', 'fold']);
});

test('on tilt he adds pure bluffs and loose calls', () => {
  const rng = createRng(1);
  const spot = context('8s3d', 'AhKd9c', { amountToCall: 50 });
  const actions = (level) =>
    new Set(
      Array.from(
        { length: 200 },
        () => decideTilt(legalFor(50), spot, state(level, 1000, 5), rng).decision.action,
      ),
    );
  expect(actions(0)).toEqual(new Set(['fold']));
  expect(actions(5)).toEqual(new Set(['fold', 'call', 'raise']));
});

test('with no context the state is unchanged', () => {
  const before = state(3, 500, 2);
  expect(decideTilt(legalFor(0), undefined, before).state).toBe(before);
});

test('at a table a blind given up is no loss, a rebuy is no win, and the big loss scales with the stakes', () => {
  const after = (net, played, bigBlind, lastStack = 1000) =>
    tilt.onHandEnd(state(0, lastStack, 0), { stack: 900, net, played, bigBlind }).level;
  expect(after(-100, false, 100)).toBe(0);
  expect(after(-100, true, 10, 0)).toBe(2);
  expect(after(-100, true, 20)).toBe(1);
});
