import { useEffect, useRef, useState } from 'react';
import type { HandReview, ReviewedDecision } from '../../stores/study/coach';
import { AdviceView } from '../advice/advice-view';
import { GradeBadge, shownGrade } from '../advice/grade-badge';
import { nameOption } from '../advice/name-move';
import type { Wording } from '../advice/sentences';
import { valuesFor } from '../advice/values';
import { Verdict } from '../advice/verdict';
import { useDisplay } from '../i18n/use-display';
import { CardRow } from '../table/card-row';

/** A review in one sentence. */
export function summaryOf(
  { handNumber, costliest }: HandReview,
  { words, display }: Omit<Wording, 'view'>,
): string {
  if (!costliest) return words.sound(handNumber);
  const { view, result } = costliest;
  const [best] = result.advice.options;
  const cost = valuesFor(display, view, result.advice, result.played).gap(best, result.played);
  const choice = [
    handNumber,
    display.strings.streets[view.street!],
    nameOption(result.played, display, view),
    nameOption(best, display, view),
  ] as const;
  return cost === null ? words.unpricedLapse(...choice) : words.lapse(...choice, cost);
}

function Decision({ decision: { view, result } }: { decision: ReviewedDecision }) {
  const display = useDisplay();
  const [isOpen, setOpen] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isOpen) details.current!.scrollIntoView?.({ block: 'nearest' });
  }, [isOpen]);
  const pot = view.seats.reduce((sum, seat) => sum + (seat?.bet ?? 0), view.pot);
  return (
    <details
      ref={details}
      className="fk-decision"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <span>{display.strings.streets[view.street!]}</span>{' '}
        <strong>{nameOption(result.played, display, view)}</strong>{' '}
        <GradeBadge grade={shownGrade(result.played, view)} />
      </summary>
      {isOpen && (
        <>
          {/* The felt has moved on to another hand, so the spot is shown here. */}
          <div className="fk-decision-spot">
            <span>
              <CardRow cards={view.seats[view.legal!.seat]!.cards} />
            </span>
            <span>
              <CardRow cards={view.board} />
            </span>
            {display.strings.pot} {display.exactChips(pot)}
          </div>
          <Verdict result={result} view={view} />
          <AdviceView advice={result.advice} view={view} played={result.played} />
        </>
      )}
    </details>
  );
}

/** A hand's decisions with their grades. Each opens to its bars. */
export function Decisions({ review }: { review: HandReview }) {
  return (
    <div>
      {review.decisions.map((decision, i) => (
        <Decision key={i} decision={decision} />
      ))}
    </div>
  );
}
