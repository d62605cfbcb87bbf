import { useEffect, useRef } from 'react';
import type { TableView } from '../../engine/table/view';
import type { DrillAnswer, PlayOut, DrillQuestion, TrainerState } from '../../stores/study/trainer/types';
import { AdviceView } from '../advice/advice-view';
import { Betting } from '../advice/betting';
import { GradeBadge, shownGrade } from '../advice/grade-badge';
import { nameMove } from '../advice/name-move';
import { Verdict } from '../advice/verdict';
import { TapGuard } from '../controls/use-tap-guard';
import { useDisplay } from '../i18n/use-display';
import { PlayingCard } from '../table/playing-card';
import { useSlots } from '../table/slots';
import { NextButton } from './controls';
import { QuestionText } from './question';
import { Outcome } from './summary';
import { useTrainerWords } from './use-trainer-words';

/** Right or wrong, by how much, and why in the teacher's words. */
function Grade({ answer, question }: { answer: DrillAnswer; question: DrillQuestion }) {
  const display = useDisplay();
  const words = useTrainerWords();
  const { right, grade, review, move, view, drill } = answer;
  const teachers = question.answers?.map((each) => nameMove(each, display)) ?? [];
  const whenWrong =
    grade === null ? words.notTeachersAnswer : grade === 'inaccuracy' ? words.notQuite : words.wrong;
  return (
    <>
      <div className="fk-trainer-grade">
        <strong>{right ? words.right : whenWrong}</strong>{' '}
        {review && <GradeBadge grade={shownGrade(review.played, view)} />}
      </div>
      {/* The advice below begins by naming the best move. */}
      {review && grade !== 'best' && <Verdict result={review} view={view} />}
      {!review && (
        <div>
          {words.yourMove(nameMove(move, display))} {!right && words.teachersAnswer(teachers)}
        </div>
      )}
      {drill.explanation && <div className="fk-trainer-explanation">{drill.explanation}</div>}
    </>
  );
}

/** What the opponents had. It leaves out any who only folded. */
function HeldCards({ hole, live }: Pick<PlayOut, 'hole'> & { live: TableView }) {
  const { nameOf } = useDisplay();
  const words = useTrainerWords();
  const Card = useSlots().Card ?? PlayingCard;
  const hasPlayed = (seat: number) =>
    live.log.some((event) => event.type === 'action' && event.seat === seat && event.action !== 'fold');
  return live.seats.map(
    (player, seat) =>
      player &&
      seat !== live.viewerSeat &&
      hasPlayed(seat) &&
      hole[seat] && (
        <div key={seat} className="fk-trainer-held">
          {words.held(nameOf(player))}
          {hole[seat].map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
      ),
  );
}

interface TrainerNoteProps {
  state: TrainerState;
  live: TableView | null;
  onNext: () => void;
}

/** All that the trainer says: the question, then the grade and its reasons, or how the hand goes on. */
export function TrainerNote({ state, live, onNext }: TrainerNoteProps) {
  const words = useTrainerWords();
  const { phase, question, answer, playOut, summary, set, saveTrouble, retry } = state;
  const isAsking = phase === 'asking' || phase === 'grading';
  const isGraded = phase === 'graded' && !playOut;
  const review = phase === 'graded' && (!live || live.handOver) && answer!.review;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => void (root.current!.scrollTop = 0), [phase, playOut]);
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <div className="fk-trainer-note" role="group" aria-label={words.title} tabIndex={0} ref={root}>
      <div className="fk-trainer-said" role="status">
        {isAsking && <QuestionText question={question!} set={set} />}
        {isGraded && <Grade answer={answer!} question={question!} />}
        {playOut && <div>{live?.handOver ? words.handOver : words.notGraded}</div>}
        {phase === 'finished' && <Outcome summary={summary!} />}
        {retry && <div className="fk-trainer-trouble">{words.failed}</div>}
      </div>
      {isAsking && <Betting view={question!.view} />}
      {playOut && live?.handOver && <HeldCards hole={playOut.hole} live={live} />}
      {playOut && !live?.handOver && (
        <TapGuard>
          <NextButton isLast={summary !== null} onClick={onNext} />
        </TapGuard>
      )}
      {live && !live.handOver && <Betting view={live} />}
      {saveTrouble && (
        <div className="fk-trainer-trouble" role="status">
          {saveTrouble === 'failing' ? words.unsaved : words.setAside}
        </div>
      )}
      {review && <AdviceView advice={review.advice} view={answer!.view} played={review.played} />}
      {isGraded && !review && <Betting view={question!.view} />}
    </div>
  );
}
