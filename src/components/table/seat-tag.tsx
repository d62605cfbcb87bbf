import type { SeatView } from '../../engine/table/view';
import type { Strings } from '../i18n/english';
import { useDisplay } from '../i18n/use-display';

/** A low by its ranks alone, which is short enough for a seat and the same in every language. */
const lowRanks = (cards: readonly string[]) => cards.map(([rank]) => rank).join('');

function tagOf(seat: SeatView, lowball: boolean, strings: Strings): [kind: string, text: string] | null {
  const { state, hand, lastAction, faceUp } = seat;
  if (hand && faceUp[0] && state !== 'folded') {
    if (lowball && hand.category === 'high-card') return ['hand', lowRanks(hand.cards)];
    const category = strings.categories[hand.category];
    return ['hand', hand.low ? `${category} · ${lowRanks(hand.low.cards)}` : category];
  }
  if (state === 'busted' && seat.rebuying) return ['call', strings.rebuy];
  if (state === 'all-in') return [state, strings.allIn];
  if (state === 'sitting-out') return ['away', strings.sittingOut];
  if (state === 'mucked' || state === 'busted') return ['away', strings[state]];
  if (!lastAction) return null;
  return [lastAction.action, lastAction.timedOut ? strings.timedOut : strings.actions[lastAction.action]];
}

/** The word under a seat: its chance in an all-in, what it holds, what it last did, or why it is out. */
export function SeatTag({ seat, lowball }: { seat: SeatView; lowball: boolean }) {
  const { strings, percent } = useDisplay();
  const tag = seat.equity === null ? tagOf(seat, lowball, strings) : ['equity', percent(seat.equity)];
  return (
    tag && (
      <span key={tag.join()} className="fk-tag" data-kind={tag[0]}>
        {tag[1]}
      </span>
    )
  );
}
