import type { SeatView } from '../../engine/table/view';
import { useDisplay } from '../i18n/use-display';
import { useLingering } from '../ui/use-lingering';
import { Chips } from './chips';

/** The chips in front of a seat: its bet, that bet on its way to the pot, or its winnings on their way back. */
export function Bet({ seat }: { seat: SeatView }) {
  const { bet, won } = seat;
  const { strings, shortChips, nameOf } = useDisplay();
  const lastBet = useLingering(bet);
  const state = won > 0 ? 'won' : bet > 0 ? 'placed' : 'swept';
  const amount = won || lastBet;
  if (amount === 0) return null;
  return (
    <div key={`${state}-${won}`} className="fk-bet" data-state={state} aria-hidden={state !== 'placed'}>
      <Chips amount={amount} />
      {state !== 'swept' && (
        <span className="fk-pill">
          <span className="fk-unseen">{strings.betOf(nameOf(seat))} </span>
          {state === 'won' && '+'}
          {shortChips(amount)}
        </span>
      )}
    </div>
  );
}
