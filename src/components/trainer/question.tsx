import type { ActionEvent } from '../../engine/hand/types';
import { positionsOf } from '../../engine/table/outcome';
import type { TableView } from '../../engine/table/view';
import type { TrainerSet } from '../../stores/study/trainer/sets';
import type { Question } from '../../stores/study/trainer/types';
import { useDisplay } from '../i18n/use-display';
import { useTrainerWords } from './use-trainer-words';

/** Every street's betting, by position. The folds of players who had put nothing in are left out. */
export function Betting({ view }: { view: TableView }) {
  const { strings, exactChips } = useDisplay();
  const positions = positionsOf(view);
  const actions = view.log.filter((event) => event.type === 'action');
  const told = actions.filter(
    ({ action, seat }, at) => action !== 'fold' || actions.findIndex((first) => first.seat === seat) < at,
  );
  function describe({ seat, action, amount, allIn }: ActionEvent): string {
    const you = seat === view.viewerSeat;
    const name = you ? strings.you : strings.positionLabel(positions[seat]!);
    return `${name} ${strings.shortAction(action, exactChips(amount), allIn, you)}`;
  }
  return (
    <div className="fk-trainer-betting">
      {[...new Set(told.map(({ street }) => street))].map((street) => (
        <div key={street}>
          <b>{strings.streets[street]}</b>{' '}
          {told
            .filter((event) => event.street === street)
            .map(describe)
            .join(' · ')}{' '}
        </div>
      ))}
    </div>
  );
}

/** Where the learner sits, and what they are asked. */
export function QuestionText({ question, set }: { question: Question; set: TrainerSet }) {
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
