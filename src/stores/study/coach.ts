import { isSharksGame } from '../../engine/bots/shark';
import { advise, costliest, type Advice, type Decision, type Lapse } from '../../engine/bots/shark/advice';
import { learn, type SharkMemory } from '../../engine/bots/shark/learn';
import type { TableView } from '../../engine/table/view';
import type { TableStore } from '../table/types';

export { CAVEATS, isMotive, REASONS } from '../../engine/bots/shark/reasons';

/** The coach's word on a finished hand. `lapse` is `null` where it was played well enough. */
export interface Review {
  handNumber: number;
  lapse: Lapse | null;
}

/** Sits behind a table's viewer. It sees only their view, and learns the opponents as the shark does. */
export function createCoach(store: TableStore) {
  let memory: SharkMemory = { seats: [] };

  function watch(onReview: (review: Review) => void): () => void {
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
      turn = view.legal ? view : move ? null : turn;
      if (!view.handOver || isReviewed || !isSharksGame(view)) return;
      isReviewed = true;
      if (decisions.length > 0)
        onReview({ handNumber: view.handNumber, lapse: costliest(decisions, memory) });
      memory = learn(memory, view);
    }
    follow(store.getState());
    return store.subscribe(follow);
  }

  return { watch, advise: (view: TableView): Advice => advise(view, memory) };
}
