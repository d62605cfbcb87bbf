// Ranks all 133,784,560 seven-card hands, and fails unless each category comes up as often as combinatorics says.
import assert from 'node:assert/strict';
import { evaluateHand, rank7 } from '../src/engine';
import { DECK } from '../src/engine/cards/card';

const EXPECTED = {
  'high-card': 23_294_460,
  pair: 58_627_800,
  'two-pair': 31_433_400,
  'three-of-a-kind': 6_461_620,
  straight: 6_180_020,
  flush: 4_047_644,
  'full-house': 3_473_184,
  'four-of-a-kind': 224_848,
  'straight-flush': 41_584,
};
const DISTINCT_VALUES = 4824;

const counts = new Int32Array(1 << 24);
const categories = new Map();
const hand = [0, 0, 0, 0, 0, 0, 0];

function deal(place, from) {
  for (let code = from; code < 46 + place; code++) {
    hand[place] = code;
    if (place < 6) deal(place + 1, code + 1);
    else if (counts[rank7(hand)]++ === 0)
      categories.set(rank7(hand), evaluateHand({ hole: hand.map((card) => DECK[card]) }).category);
  }
}
deal(0, 0);

const found = Object.fromEntries(Object.keys(EXPECTED).map((category) => [category, 0]));
for (const [value, category] of categories) found[category] += counts[value];
console.table({ ...found, 'distinct values': categories.size });
assert.deepEqual(found, EXPECTED);
assert.equal(categories.size, DISTINCT_VALUES);
