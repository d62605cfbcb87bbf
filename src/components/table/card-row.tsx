import type { Card, MaybeCard } from '../../engine/cards/card';
import { flag } from '../ui/attributes';
import { PlayingCard } from './playing-card';
import { useSlots } from './slots';

interface CardRowProps {
  cards: readonly MaybeCard[];
  /** When there are any, the rest are dimmed. */
  winningCards?: readonly Card[];
  /** Which cards everyone can see. */
  faceUp?: readonly boolean[];
}

/** Cards in their places. A place stays as its card is turned over, so the one slides and the other flips. */
export function CardRow({ cards, winningCards = [], faceUp }: CardRowProps) {
  const { Card = PlayingCard } = useSlots();
  return cards.map((card, place) => {
    const state =
      !card || winningCards.length === 0 ? 'normal' : winningCards.includes(card) ? 'winning' : 'dimmed';
    return (
      <span
        key={place}
        className="fk-place"
        data-down={flag(!card)}
        data-private={flag(faceUp && !faceUp[place])}
      >
        <Card key={card} card={card} state={state} />
      </span>
    );
  });
}
