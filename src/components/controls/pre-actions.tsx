import { useEffect, useRef, useState } from 'react';
import type { Move } from '../../engine/hand/types';
import type { TableView } from '../../engine/table/view';
import { useDisplay } from '../i18n/display';
import { streetKey, turnKey } from '../table/view-keys';

type PreAction = 'check-fold' | 'check' | 'call';

/** What the viewer would have to add if it were their turn, or `null` if they have no decision to come. */
function priceOf(view: TableView): number | null {
  const own = view.viewerSeat === null ? null : view.seats[view.viewerSeat];
  if (
    view.status === 'loading' ||
    view.status === 'locked' ||
    own?.state !== 'playing' ||
    own.bot ||
    own.cards.length === 0 ||
    own.faceUp[0] ||
    view.pots.length + view.currentBet === 0
  )
    return null;
  const price = Math.min(own.stack, view.currentBet - own.bet);
  const decided = price === 0 && own.lastAction !== null;
  return decided || view.log.some(({ type }) => type === 'award' || type === 'show') ? null : price;
}

/**
 * A move chosen before one's turn. It holds for one street at one price: when either changes it clears, so
 * nobody calls more than they agreed to. Check/fold already says what to do at any price, and so it stays.
 */
export function usePreAction(view: TableView, play: (move: Move) => void) {
  const price = priceOf(view);
  const moment = streetKey(view);
  const [armed, setArmed] = useState<{
    choice: PreAction;
    moment: string;
    price: number;
    moves: number;
  } | null>(null);
  const moves = view.log.filter((event) => event.type === 'action' && event.seat === view.viewerSeat).length;
  const holds =
    armed?.moment === moment &&
    armed.moves === moves &&
    (armed.choice === 'check-fold' || armed.price === price);
  if (armed && !holds) setArmed(null);
  const choice = holds ? armed.choice : null;

  const { legal } = view;
  const due = choice !== null && legal !== null && !legal.bringIn;
  const played = useRef<string | null>(null);
  useEffect(() => {
    if (!due || played.current === turnKey(view)) return;
    played.current = turnKey(view);
    play({ action: legal.call === 0 ? 'check' : choice === 'call' ? 'call' : 'fold' });
  });

  const toggle = (next: PreAction) =>
    setArmed(next === choice || price === null ? null : { choice: next, moment, price, moves });
  return { price, choice, due, toggle };
}

/** The boxes sit where the bet sizes will be, and each has a place of its own, so no late click lands on a call. */
export function PreActions({ price, choice, toggle }: Omit<ReturnType<typeof usePreAction>, 'due'>) {
  const { strings, chips } = useDisplay();
  if (price === null) return null;
  const box = (kind: PreAction, label: string) => (
    <label key={kind === 'call' ? price : label} className="fk-pre-action" data-action={kind}>
      <input type="checkbox" checked={choice === kind} onChange={() => toggle(kind)} />
      {label}
    </label>
  );
  return (
    <div className="fk-pre-actions" role="group" aria-label={strings.inAdvance}>
      {box('check-fold', price > 0 ? strings.actions.fold : strings.checkOrFold)}
      {price > 0
        ? box('call', `${strings.actions.call} ${chips(price)}`)
        : box('check', strings.actions.check)}
    </div>
  );
}
