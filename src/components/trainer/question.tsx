import { positionsOf } from '../../engine/table/outcome';
import type { TrainerSet } from '../../stores/study/trainer/sets';
import type { DrillQuestion } from '../../stores/study/trainer/types';
import { useDisplay } from '../i18n/use-display';
import { useTrainerWords } from './use-trainer-words';

/** Where the learner sits, and what they are asked. */
export function QuestionText({ question, set }: { question: DrillQuestion; set: TrainerSet }) {
  const { strings, exactChips } = useDisplay();
  const words = useTrainerWords();
  const { drill, view, number, total, effectiveStack, isRepeat } = question;
  const ante = drill.blinds?.bigBlindAnte || drill.blinds?.ante;
  const facts = [
    total === Infinity ? words.number(number) : words.numberOf(number, total),
    strings.positionName(positionsOf(view)[view.legal.seat]!),
    words.effectiveStack(exactChips(effectiveStack)),
    ...(ante ? [words.ante(exactChips(ante))] : []),
  ];
  return (
    <>
      <div className="fk-trainer-facts">
        {facts.join(' · ')} {isRepeat && <mark>{words.missedBefore}</mark>}
      </div>
      <div className="fk-trainer-question">
        {drill.title && <strong>{drill.title} </strong>}
        {drill.question ?? words.questionOf(set)}
      </div>
    </>
  );
}
