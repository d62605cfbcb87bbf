/** A site's result as a dealer would pay it: a board at a time, each from its last side pot to its main pot. */
import { codesOf, isKnown, type Card } from '../cards/card';
import { evaluateCodes } from '../evaluation/evaluate';
import { GAMES } from '../games/variants';
import type { Draft } from '../hand/draft';
import { explainPayments, type Payment } from './payments';
import { pay, type Payer } from './replay';

function shownHands({ players, board, setup: { rules } }: Draft) {
  return players.map(({ cards, shown }) =>
    shown && isKnown(cards)
      ? evaluateCodes(GAMES[rules.variant], codesOf(cards), codesOf(board), rules.tripsBeatStraight)
      : null,
  );
}

/** Deals a further board, from the first street on which it differs from the first board. */
function dealAgain(draft: Draft, cards: Card[], board: number, onFrame: () => void): void {
  let dealt = 0;
  for (const { street, board: count } of GAMES[draft.setup.rules.variant].deals) {
    const fresh = cards.slice(dealt, (dealt += count));
    if (fresh.every((card) => draft.deck.board.includes(card))) continue;
    draft.board = cards.slice(0, dealt);
    draft.log.push({ type: 'street', street, cards: fresh, board });
    onFrame();
  }
}

export const payInTurn: Payer = (draft, { awards = [], extraBoards = [] }, onFrame = () => {}) => {
  const parts = explainPayments(draft, awards, extraBoards).flat();
  const wins = parts.filter(({ cashOut }) => !cashOut).sort((a, b) => b.pot - a.pot);
  const unpaid = new Set(parts);

  function payPots(payments: Payment[], hands: () => Parameters<typeof pay>[2]): void {
    payments.forEach((payment, i) => {
      pay(draft, payment, hands());
      unpaid.delete(payment);
      if (payments[i + 1]?.pot === payment.pot) return;
      const left = wins.filter((win) => unpaid.has(win));
      const rest = left.reduce((sum, { pot, amount }) => sum + (pot === payment.pot ? amount : 0), 0);
      draft.pots = draft.pots
        .slice(0, (left[0]?.pot ?? -1) + 1)
        .map((pot, number) => (number === payment.pot ? { ...pot, amount: rest } : pot));
      if (unpaid.size === 0) draft.phase = 'over';
      onFrame(draft);
    });
  }

  if (extraBoards.length > 0) {
    [draft.board.slice(), ...extraBoards].forEach((cards, board) => {
      dealAgain(draft, cards, board, () => onFrame(draft));
      payPots(
        wins.filter((win) => win.board === board),
        () => shownHands(draft),
      );
    });
  }
  // Of several boards, none can be said to have won what is left.
  payPots(
    wins.filter((win) => unpaid.has(win)),
    () => (extraBoards.length > 0 ? [] : undefined),
  );
  payPots([...unpaid], () => undefined);
};
