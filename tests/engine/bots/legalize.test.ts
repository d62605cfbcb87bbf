import { expect, test } from 'vitest';
import { makeLegal } from '../../../src/engine/bots/legalize';
import { expectRefusal } from '../../support/errors';
import { legalFor } from './context';

const facing = legalFor(10);
const bringIn = { ...legalFor(0), bringIn: 3 };

test.each([
  [{ action: 'bet', amount: 33.6 }, facing, { action: 'bet', amount: 34 }],
  [{ action: 'raise', amount: -5 }, facing, { action: 'raise', amount: 20 }],
  [{ action: 'raise' }, facing, { action: 'raise', amount: 20 }],
  [{ action: 'raise', amount: Infinity }, facing, { action: 'raise', amount: 1000 }],
  [{ action: 'raise', amount: 50 }, { ...facing, raise: null }, { action: 'call' }],
  [{ action: 'check', amount: 0 }, facing, { action: 'fold' }],
  [{ action: 'call' }, legalFor(0), { action: 'check' }],
  [{ action: 'fold' }, bringIn, { action: 'bring-in' }],
  [{ action: 'check' }, bringIn, { action: 'bring-in' }],
])('%j is made legal (%#)', (move, legal, made) => expect(makeLegal(move, legal)).toEqual(made));

test.each([
  undefined,
  null,
  'call',
  {},
  { action: 'dance' },
  { action: 'bet', amount: NaN },
  { action: 'bet', amount: '9' },
])('%j is nonsense', (move) => expectRefusal(() => makeLegal(move, facing), 'illegal-move'));
