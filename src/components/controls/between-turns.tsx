import type { TableView } from '../../engine/table/view';
import type { TableStoreState } from '../../stores/table/types';
import { useDisplay } from '../i18n/display';
import { Button } from '../ui/button';

interface BetweenTurnsProps {
  view: TableView;
  actions: Pick<TableStoreState, 'rebuy' | 'sitOut' | 'showCards' | 'skipHand'>;
}

/** What a seated human can do when it is not their turn. */
export function BetweenTurns({ view, actions }: BetweenTurnsProps) {
  const { strings } = useDisplay();
  const own = view.viewerSeat === null ? null : view.seats[view.viewerSeat];
  if (!own || !['playing', 'paused', 'waiting'].includes(view.status)) return null;

  const { id, state, cards, faceUp } = own;
  const broke =
    !view.tournament &&
    own.stack === 0 &&
    own.rebuying === 0 &&
    (state === 'busted' || state === 'sitting-out');
  const button = (label: string, onClick: () => void, primary = false) => (
    <Button primary={primary} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      {view.handOver &&
        cards.length > 0 &&
        !faceUp[0] &&
        button(strings.showCards, () => actions.showCards(id))}
      {state !== 'playing' &&
        state !== 'all-in' &&
        !view.handOver &&
        view.status === 'playing' &&
        button(strings.skipHand, actions.skipHand)}
      {broke && button(strings.rebuy, () => actions.rebuy(id), true)}
      {own.sittingOut && button(strings.comeBack, () => actions.sitOut(id, false), true)}
    </>
  );
}
