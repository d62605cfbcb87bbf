import type { MoveGrade } from '../../engine/coach/types';
import type { TableView } from '../../engine/table/view';
import { useDisplay } from '../i18n/use-display';
import { verdictOf } from './sentences';
import { useCoachWords } from './use-coach-words';

interface VerdictProps {
  result: MoveGrade;
  /** The view from before the move. */
  view: TableView;
}

/** How good a move was, in a sentence or two. */
export function Verdict({ result, view }: VerdictProps) {
  const wording = { words: useCoachWords(), display: useDisplay(), view };
  return <div className="fk-move-verdict">{verdictOf(result, wording)}</div>;
}
