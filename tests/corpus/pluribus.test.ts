import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { agreement, decisionsOf } from '../support/pluribus';

const folder = process.env.FELTKIT_CORPUS;

test.skipIf(!folder)(
  'in Pluribus’s seat the shark makes the same kind of move 88% of the time before the flop, and 66% after',
  () => {
    const { preflop, later } = agreement(decisionsOf(readFileSync(`${folder}/pluribus.phhs`, 'utf8')));
    expect(preflop).toBeGreaterThanOrEqual(0.88);
    expect(later).toBeGreaterThanOrEqual(0.66);
  },
);
