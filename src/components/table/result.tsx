import { useState, type ReactNode } from 'react';
import type { AwardEvent } from '../../engine/hand/types';
import type { TableView } from '../../engine/table/view';
import { awardsOf, labelOf, sourceOf, takes, totalsOf, winningHand, type Total } from '../display/awards';
import { useDisplay } from '../display/context';
import { subjectOf } from '../display/sentences';

/** The characters of amounts that one row of winners can hold beside their names. */
const ROOM_FOR_AMOUNTS = 24;

/** A text in which only `part` is cut short where room runs out, so that an amount or a kicker stays whole. */
function Squeezed({ text, part }: { text: string; part: string }) {
  const at = text.indexOf(part);
  if (at < 0) return text;
  return (
    <>
      {text.slice(0, at)}
      <bdi>{part}</bdi>
      {text.slice(at + part.length)}
    </>
  );
}

/** What some awards were for, then `children`, then each different hand that won them. */
function Line({ view, awards, children }: { view: TableView; awards: AwardEvent[]; children: ReactNode }) {
  const display = useDisplay();
  const source = sourceOf(view, awards);
  const label = labelOf(source, display);
  // One hand can win several pots, and need its kicker for only some.
  const hands = new Map<string, string>();
  for (const award of awards) {
    const hand = winningHand(view, award, display);
    if (hand && (hand.full !== hand.name || !hands.has(hand.name))) hands.set(hand.name, hand.full);
  }
  return (
    <div className="fk-result-line" data-half={source.half ?? undefined}>
      {label && <span className="fk-pot-label">{label}</span>}
      {children}
      {[...hands].map(([name, full]) => (
        <span key={name} className="fk-result-hand">
          <Squeezed text={full} part={name} />
        </span>
      ))}
    </div>
  );
}

/** The view, or the one before it where a player has since left their seat, so that a winner keeps their name. */
function useViewAsPaid(view: TableView): TableView {
  const [kept, keep] = useState(view);
  if (!view.handOver) return view;
  if (kept.log !== view.log) {
    keep(view);
    return view;
  }
  return kept.seats.every((seat, i) => seat?.id === view.seats[i]?.id) ? view : kept;
}

/**
 * Who won the pot that was just paid, and once the hand is over, each winner's total. There is room for two lines:
 * one for each of two winners, or else the winners in columns over the hand that won the last pot.
 */
export function Result({ view: latest }: { view: TableView }) {
  const view = useViewAsPaid(latest);
  const display = useDisplay();
  const { strings, chips, shortChips } = display;
  const awards = awardsOf(view);
  const last = awards.findLast(({ cashOut }) => !cashOut) ?? awards[0];
  // While a further board is dealt, the result of the one before would not fit its cards.
  if (!last || view.log.at(-1)!.type === 'street') return null;

  const lastPot = awards.filter(
    ({ pot, board, cashOut }) => !cashOut && pot === last.pot && board === last.board,
  );
  const totals = totalsOf(view.handOver ? awards : lastPot);
  const winner = (total: Total, amount?: string) => {
    const who = subjectOf(view, total.seat, display);
    const name = who.you ? strings.you : who.name;
    const text = amount && !total.cashOut ? `${name} ${amount}` : takes(who, total, display);
    return (
      <strong key={`${total.seat}-${total.cashOut}`}>
        <Squeezed text={text} part={who.name} />
      </strong>
    );
  };

  const rows = totals.length > 4 || totals.some(({ cashOut }) => cashOut) ? 2 : 1;
  const write =
    (chips(totals[0].amount).length * totals.length) / rows > ROOM_FOR_AMOUNTS ? shortChips : chips;
  const split = lastPot.length > 1 && lastPot.every(({ half }) => half === last.half);
  const shared = lastPot.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <div key={awards.length} className="fk-result" aria-hidden="true">
      {totals.length > 2 ? (
        <>
          <div className="fk-result-winners" data-rows={rows}>
            {totals.map((total) => winner(total, write(total.amount)))}
          </div>
          {lastPot.length > 0 && (
            <Line view={view} awards={lastPot}>
              {split && <span className="fk-pot-label">{strings.split(lastPot.length, chips(shared))}</span>}
            </Line>
          )}
        </>
      ) : (
        totals.map((total, i) => (
          <Line key={i} view={view} awards={total.awards}>
            {winner(total)}
          </Line>
        ))
      )}
    </div>
  );
}
