import { expect, test } from 'vitest';
import { applyMove, legalMoves } from '../../../src/engine';
import { winningHandOf } from '../../../src/engine/table/outcome';
import { recordHand } from '../../../src/engine/history/record';
import { replayScript } from '../../../src/engine/history/replay';
import { viewOfFrame } from '../../../src/engine/history/views';
import { createRng } from '../../../src/engine/rng';
import { poseHand } from '../../../src/testing';

/** Uneven stacks that mostly call, so that there are many side pots. */
function play(game, seed) {
  const rng = createRng(seed);
  let hand = poseHand({
    ...game,
    seed,
    stacks: Array.from({ length: 7 }, () => 1 + Math.floor(rng() ** 2 * 200)),
  });
  while (hand.phase !== 'over') {
    const { raise, call, bringIn } = legalMoves(hand);
    const roll = rng();
    if (bringIn) hand = applyMove(hand, { action: 'bring-in' });
    else if (raise && roll < 0.25)
      hand = applyMove(hand, { action: hand.currentBet ? 'raise' : 'bet', amount: raise.min });
    else hand = applyMove(hand, { action: call === 0 ? 'check' : roll > 0.9 ? 'fold' : 'call' });
  }
  return recordHand(hand, '1', (seat) => ({ name: `Player ${seat}` }));
}

test.each([
  { variant: 'holdem', ante: 1, bigBlindAnte: 5, straddles: [20] },
  { variant: 'omaha-hi-lo' },
  { variant: 'stud' },
])('at %j, a kicker is named just where a rival for that pot lost with a hand of the same name', (game) => {
  let kickers = 0;
  for (let seed = 0; seed < 300; seed++) {
    const record = play(game, seed);
    let pots;
    const last = replayScript(record, (hand) => (pots ??= hand.phase === 'award' ? hand.pots : undefined)).at(
      -1,
    );
    const view = viewOfFrame(record, last, 'all', false);
    for (const award of view.log.filter(({ type, half }) => type === 'award' && half !== 'low')) {
      const { description, value } = view.seats[award.seat].hand;
      const decided = pots[award.pot].seats
        .map((seat) => view.seats[seat].hand)
        .some((hand) => hand.description === description && hand.value < value);
      expect(Boolean(winningHandOf(view, award)?.kicker), `seed ${seed}`).toBe(decided);
      kickers += Number(decided);
    }
  }
  expect(kickers).toBeGreaterThan(5);
});
