import type { DrillSummary } from '../../stores/study/trainer/types';
import { GradeBadge, shownGrade } from '../advice/grade-badge';
import { useDisplay } from '../i18n/use-display';
import { PlayingCard } from '../table/playing-card';
import { useSlots } from '../table/slots';
import { useTrainerWords } from './use-trainer-words';

/** How a run went, in three lines. */
export function Outcome({ summary: { right, drills, lost, missed } }: { summary: DrillSummary }) {
  const { strings } = useDisplay();
  const words = useTrainerWords();
  return (
    <>
      <div className="fk-trainer-grade">
        <strong>{words.finished(right, drills)}</strong>
      </div>
      {lost > 0 && <div>{words.lost(strings.bigBlinds(words.blinds(lost)))}</div>}
      <div>{missed.length > 0 ? words.stillMissed(missed.length) : words.noneMissed}</div>
    </>
  );
}

/** Each drill of a run, with the grade of its first answer. It takes the table's place. */
export function Summary({ summary: { answers, missed } }: { summary: DrillSummary }) {
  const words = useTrainerWords();
  const Card = useSlots().Card ?? PlayingCard;
  const firsts = answers.filter(({ id }, at) => answers.findIndex((other) => other.id === id) === at);
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <ol className="fk-trainer-summary" aria-label={words.toSummary} tabIndex={0}>
      {firsts.map(({ id, drill, view, grade, right, review }, at) => (
        <li key={id} className="fk-trainer-held">
          {view.seats[view.viewerSeat!]!.cards.map((card) => (
            <Card key={card} card={card} />
          ))}
          <span>
            {drill.title ?? words.number(at + 1)}{' '}
            {!right && !missed.includes(id) && <small>{words.rightLater}</small>}
          </span>
          {grade ? (
            <GradeBadge grade={review ? shownGrade(review.played, view) : grade} />
          ) : (
            <small>{right ? words.right : words.notTeachersAnswer}</small>
          )}
        </li>
      ))}
    </ol>
  );
}
