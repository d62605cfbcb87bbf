import { createTableStore } from 'feltkit/stores';
import { createManualClock } from 'feltkit/testing';

const clock = createManualClock();
const store = createTableStore({
  seats: ['human', 'calling-station'],
  seed: 7,
  clock,
  beforeHand: () => ({ button: 0, cards: { hole: ['AsAh'] } }),
});

store.getState().start();
await clock.advanceUntil(() => store.getState().view.legal);
store.getState().act({ action: 'raise', amount: 30 });
export {};
