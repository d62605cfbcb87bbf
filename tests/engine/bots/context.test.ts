import { expect, test } from 'vitest';
import { bill, createDecisionEngine, decideBill, decideTilt, simulate } from '../../../src/engine';
import { context, legalFor } from './context';

const OLD_NAMES = context('KhKd', 'Ks9d4c', { amountToCall: 20 });
const { communityCards, round, ...UNNAMED } = OLD_NAMES;
const NEW_NAMES = { ...UNNAMED, board: communityCards, street: round };
const CALM = { level: 0, lastStack: 0, handsOnTilt: 0 };

/** The contexts that a strategy is handed while `play` runs it. */
function contextsSeen(play) {
  const seen = [];
  play({ name: 'spy', decide: (given) => (seen.push(given), { action: 'call' }) });
  return seen;
}

const contextsAtATable = () => contextsSeen((spy) => simulate({ strategies: [spy, spy], hands: 2 }));

test.each([
  ['decideBill', (given) => decideBill(legalFor(20), given)],
  ['decideTilt', (given) => decideTilt(legalFor(20), given, CALM)],
  ['a decision engine', (given) => createDecisionEngine('tag').decide(given)],
  ['analyzeHand', (given) => createDecisionEngine().analyzeHand(given)],
])('%s answers the same to board and street as to their deprecated names', (_, ask) => {
  expect(ask(NEW_NAMES)).toEqual(ask(OLD_NAMES));
});

test.each([
  ['new', NEW_NAMES],
  ['deprecated', OLD_NAMES],
])('a decision engine that is given the %s names hands its strategy both', (_, given) => {
  const [seen] = contextsSeen((spy) => createDecisionEngine(spy).decide(given));
  expect(seen).toMatchObject({ board: communityCards, communityCards, street: 'flop', round: 'flop' });
});

test('a table hands its strategies both names', () => {
  const seen = contextsAtATable();
  expect(new Set(seen.map(({ street }) => street)).size).toBe(4);
  for (const { board, street, view, ...deprecated } of seen) {
    expect(board).toEqual(view.board);
    expect(street).toBe(view.street);
    expect(deprecated).toMatchObject({ communityCards: board, round: street });
  }
});

test('a built-in bot can be called directly with the deprecated names', () => {
  const analysis = createDecisionEngine().analyzeHand(OLD_NAMES);
  expect(bill.decide(OLD_NAMES, analysis)).toEqual(bill.decide(NEW_NAMES, analysis));
});

test.each(['street', 'round'])("a change to %s in a copy of a table's context counts", (name) => {
  const changed = { ...contextsAtATable().find(({ street }) => street === 'turn'), [name]: 'river' };
  const [seen] = contextsSeen((spy) => createDecisionEngine(spy).decide(changed));
  expect(seen).toMatchObject({ street: 'river', round: 'river' });
});

test('a bad street is refused under the name that it was given', () => {
  expect(() => decideBill(legalFor(20), { ...NEW_NAMES, street: 'ocean' })).toThrow(/^street must be/);
  expect(() => decideBill(legalFor(20), { ...OLD_NAMES, round: 'ocean' })).toThrow(/^round must be/);
});
