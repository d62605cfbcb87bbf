import { isSharksGame } from '../engine/shark';
import { advise, costliest, type Advice, type Decision, type Lapse } from '../engine/shark/advice';
import { learn, type SharkMemory } from '../engine/shark/learn';
import type { TableState } from '../engine/table/state';
import type { TableView } from '../engine/table/view';
import type { TableStore } from './table/types';

export { CAVEATS, isMotive, REASONS } from '../engine/shark/reasons';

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
    let reviewed = 0;

    function follow({ view }: { view: TableView }): void {
      if (decisions[0]?.view.handNumber !== view.handNumber) decisions = [];
      const move = turn?.handNumber === view.handNumber ? view.log[turn.log.length] : undefined;
      if (move?.type === 'action')
        decisions.push({ view: turn!, move: { action: move.action, amount: move.amount } });
      turn = view.legal ? view : move ? null : turn;
      if (!view.handOver || reviewed === view.handNumber || !isSharksGame(view)) return;
      reviewed = view.handNumber;
      if (decisions.length > 0) onReview({ handNumber: reviewed, lapse: costliest(decisions, memory) });
      memory = learn(memory, view);
    }
    follow(store.getState());
    return store.subscribe(follow);
  }

  /** A view does not carry this rule, so it alone is read from the table's state. */
  const tripsBeatStraight = ({ variant }: TableView) =>
    variant === 'short-deck' &&
    (store.getState().snapshot().table as TableState).settings.rules.tripsBeatStraight;

  return { watch, advise: (view: TableView): Advice => advise(view, memory, tripsBeatStraight(view)) };
}
