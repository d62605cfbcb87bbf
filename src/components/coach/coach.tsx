import { useContext, useEffect, useMemo, useState, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import type { Move } from '../../engine/hand/types';
import type { Advice } from '../../engine/shark/advice';
import { createCoach, type Review } from '../../stores/coach';
import type { TableStore } from '../../stores/table/types';
import { useDisplay } from '../display/context';
import { Frame, pickDisplay, type DisplayOptions } from '../display/frame';
import { useWords } from '../display/use-words';
import { Button } from '../panels/button';
import { Figures } from '../panels/figures';
import { ErrorMessage } from '../poker-table/error-boundary';
import { TableContext } from '../poker-table/live-table';
import { coachWords } from './words';

/** What `Coach` takes. */
export interface CoachProps extends Pick<DisplayOptions, 'theme' | 'strings'> {
  /** The table to coach at. As a child of a table, the coach needs none, and shares its theme and words. */
  store?: TableStore;
  className?: string;
  style?: CSSProperties;
}

function CoachPanel({ store }: { store: TableStore }) {
  const { strings, chips, percent, decimal } = useDisplay();
  const words = useWords('coach', coachWords);
  const coach = useMemo(() => createCoach(store), [store]);
  const { view: common, viewFor } = useStore(store);
  // Where several humans share one screen, it advises whoever is to act.
  const passed = common.hotSeat && common.toAct !== null && !common.seats[common.toAct]?.bot;
  const view = passed ? viewFor(common.toAct) : common;
  const [review, setReview] = useState<Review | null>(null);
  useEffect(() => coach.watch(setReview), [coach]);
  const [asked, setAsked] = useState<{ turnId: number | null; advice: Advice } | null>(null);
  const advice = asked && asked.turnId === view.turnId ? asked.advice : null;

  const named = ({ action, amount = 0 }: Move) =>
    action === 'raise'
      ? `${strings.raiseTo} ${chips(amount)}`
      : action === 'bet'
        ? `${strings.actions.bet} ${chips(amount)}`
        : strings.actions[action];

  function told({ handNumber, lapse }: Review): string {
    if (!lapse) return words.sound(handNumber);
    const { street, played, better, cost, motive } = lapse;
    return `${words.lapse(handNumber, strings.streets[street], named(played), named(better), strings.bigBlinds(decimal(cost)))} ${words.reasons[motive]}`;
  }

  return (
    <div className="fk-panel" data-narrow="" role="group" aria-label={words.title}>
      <div className="fk-bar">
        <strong>{words.title}</strong>
        {/* Not disabled outright, so that it keeps the focus from turn to turn. */}
        <Button
          aria-disabled={!view.legal}
          onClick={() => view.legal && setAsked({ turnId: view.turnId, advice: coach.advise(view) })}
        >
          {words.ask}
        </Button>
      </div>
      <div className="fk-advice" role="status">
        {advice && (
          <Figures
            rows={[
              [words.equity, percent(advice.equity)],
              [words.potOdds, advice.potOdds > 0 ? percent(advice.potOdds) : '–'],
              [words.choice, named(advice.move)],
            ]}
          />
        )}
        {advice &&
          ('motive' in advice.why
            ? words.reasons[advice.why.motive]
            : `${advice.why.text} ${words.againstRandom}`)}
        {!advice && (review ? told(review) : words.waiting)}
      </div>
    </div>
  );
}

/** On request, a player's equity, pot odds and the shark's choice; and after each hand, their costliest decision. */
export function Coach(props: CoachProps) {
  const around = useContext(TableContext);
  const store = props.store ?? around;
  if (!store)
    return <ErrorMessage error="Coach needs a table: make it a child of PokerTable, or pass it a store." />;
  if (around) return <CoachPanel store={store} />;
  return (
    <Frame {...pickDisplay(props)} role={undefined} aria-label={undefined}>
      <CoachPanel store={store} />
    </Frame>
  );
}
