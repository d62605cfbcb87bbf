/** Follows one player's turns and moves, from nothing but their view. */
import { isAggressive } from '../../engine/hand/move';
import type { Move } from '../../engine/hand/types';
import type { TableView } from '../../engine/table/view';

export interface DecisionListeners {
  /** The player's turn has come, or with `null` has passed. */
  onTurn: (view: TableView | null) => void;
  /** They chose a move. `view` is the one that `onTurn` was given. */
  onDecision: (view: TableView, move: Move) => void;
  /** A hand in which they chose a move is over. */
  onHandEnd: () => void;
}

/** The player's move on a turn, if it is in `later` and was their own choice. */
function chosenMove(turn: TableView, later: TableView): Move | undefined {
  const event = later.log.slice(turn.log.length).find((each) => each.type === 'action');
  if (!event || event.seat !== turn.legal!.seat || event.timedOut || event.scripted) return undefined;
  const { action, amount } = event;
  return isAggressive(action) ? { action, amount } : { action };
}

/** Returns a function to call with each view in turn. */
export function followDecisions({ onTurn, onDecision, onHandEnd }: DecisionListeners) {
  let last: TableView | undefined;
  let turn: TableView | null = null;
  let hasDecided = false;

  function endHand(): void {
    if (hasDecided) onHandEnd();
    hasDecided = false;
  }

  return (view: TableView): void => {
    // Two hands in a row can have one number, where a tournament's game lasts a single hand.
    const isNewHand = !!last && (last.handNumber !== view.handNumber || view.log.length < last.log.length);
    last = view;
    if (turn && (isNewHand || view.turnId !== turn.turnId || view.viewerSeat !== turn.viewerSeat)) {
      // In a hot seat the decisions are several players', so there is nobody to review.
      const move = isNewHand || turn.hotSeat ? undefined : chosenMove(turn, view);
      if (move) onDecision(turn, move);
      hasDecided ||= !!move;
      onTurn((turn = null));
    }
    // A client that was cut off may never see the end of a hand.
    if (isNewHand || view.handOver) endHand();
    if (!turn && view.legal) onTurn((turn = view));
  };
}
