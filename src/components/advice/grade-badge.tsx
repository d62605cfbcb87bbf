import type { AdviceOption, Grade } from '../../engine/coach/types';
import type { TableView } from '../../engine/table/view';
import { isUnclear } from './precision';
import { useCoachWords } from './use-coach-words';

type ShownGrade = Grade | 'unclear';

/** A move that only the margin of error saves is right, but is not called good. */
export const shownGrade = (option: AdviceOption, view: TableView): ShownGrade =>
  isUnclear(option, view) ? 'unclear' : option.grade;

/** A star, a tick, a wave, an exclamation mark, a cross and two crosses, so that colour is never the only sign. */
const MARKS: Record<ShownGrade, string> = {
  best: 'M12 4l2.4 5.2 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6L4 9.8l5.6-.6z',
  good: 'M5 12.5l5 5 9-11',
  unclear: 'M3 14c3-6 6-6 9-2s6 4 9-2',
  inaccuracy: 'M12 5v9m0 5v.01',
  mistake: 'M6 6l12 12m0-12L6 18',
  blunder: 'M2 6l8 12m0-12L2 18M14 6l8 12m0-12l-8 12',
};

/** A grade, as a mark and a word. */
export function GradeBadge({ grade }: { grade: ShownGrade }) {
  return (
    <span className="fk-grade" data-grade={grade}>
      <svg className="fk-icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={MARKS[grade]} />
      </svg>
      {useCoachWords().grades[grade]}
    </span>
  );
}
