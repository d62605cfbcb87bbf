import { isSharksGame } from '../../engine/bots/shark';
import { advise, costliest, type Advice, type Decision, type Mistake } from '../../engine/bots/shark/advice';
import { learn } from '../../engine/bots/shark/learn';
import type { SharkMemory } from '../../engine/bots/shark/memory';
import type { TableView } from '../../engine/table/view';
import type { TableClient } from '../client/types';

export { CHECK_REASONS } from '../../engine/coach/reasons';
export { CAVEATS, isMotive, REASONS } from '../../engine/bots/shark/reasons';

/** The coach's review of a finished hand. `lapse` is `null` where it was played well enough. */
export interface HandReview {
  handNumber: number;
  lapse: Mistake | null;
}

/** A coach for one player. It sees only their view, and learns the opponents as the shark does. */
export function createCoach(client: Pick<TableClient, 'getState' | 'subscribe'>) {
  let memory: SharkMemory = { seats: [] };

  function watch(onReview: (review: HandReview) => void): () => void {
    let turn: TableView | null = null;
    let decisions: Decision[] = [];
    let isReviewed = false;

    function follow({ view }: { view: TableView }): void {
      // Two hands in a row can have one number, where a tournament's game lasts a single hand.
      const isNewHand = isReviewed ? !view.handOver : decisions[0]?.view.handNumber !== view.handNumber;
      if (isNewHand) [decisions, isReviewed] = [[], false];
      const move = turn?.handNumber === view.handNumber ? view.log[turn.log.length] : undefined;
      if (move?.type === 'action')
        decisions.push({ view: turn!, move: { action: move.action, amount: move.amount } });
      // In a hot seat the decisions are several players', so there is nobody to review.
      if (view.legal && !view.hotSeat) turn = view;
      else if (move) turn = null;
      if (!view.handOver || isReviewed || !isSharksGame(view)) return;
      isReviewed = true;
      if (decisions.length > 0)
        onReview({ handNumber: view.handNumber, lapse: costliest(decisions, memory) });
      memory = learn(memory, view);
    }
    follow(client.getState());
    return client.subscribe(follow);
  }

  return { watch, advise: (view: TableView): Advice => advise(view, memory) };
}
