import { createRng } from '../../src/engine';
import { between, pick } from './random-play';
import { setUp } from './table';

const BOTS = ['tag', 'lag', 'nit', 'maniac', 'calling-station', 'loose-fish'];

/** A human's turns at seeded tables of bots, with stacks of every depth. They mostly call, so every street comes up. */
export async function realSpots(count, config = {}) {
  const rng = createRng(config.variant ?? 'holdem');
  const views = [];
  while (views.length < count) {
    const seats = ['human', ...Array.from({ length: between(rng, 1, 5) }, () => pick(rng, BOTS))];
    const beforeHand = () => ({ stacks: seats.map(() => pick(rng, [70, 250, 1000, 1000, 2000])) });
    const table = setUp({ seed: rng(), seats, beforeHand, ...config });
    await table.playHands(4, ({ bringIn, call }) => {
      views.push(table.view());
      return { action: bringIn ? 'bring-in' : call > 0 && rng() < 0.15 ? 'fold' : 'call' };
    });
  }
  return views.slice(0, count);
}
