/** The reasons for a move, in English. This imports no code, so a page can have the words without the shark. */
import type { Motive } from './options';

export const REASONS: Readonly<Record<Motive, string>> = {
  open: 'This hand is good enough to raise from this seat.',
  steal: 'They fold often enough that any two cards will do.',
  shove: 'With so short a stack, all-in is the best way to play this hand.',
  value: 'Worse hands will pay.',
  'semi-bluff': 'Better hands may fold, and if they call there are cards to hit.',
  bluff: 'Enough better hands should fold.',
  odds: 'The price is good enough.',
  trap: 'The hand is strong, and they put more in if they are left to lead.',
  check: 'A bet would gain too little.',
  weak: 'This hand is too weak to play from this seat.',
  price: 'It wins too seldom for this price.',
};

/** For a move that the figures alone do not explain. */
export const CAVEATS = {
  foldFromSeat: 'The equity covers the price, but it takes a stronger starting hand to play from this seat.',
  foldToLaterBets:
    'The equity covers this price, but more bets may follow, and this hand would often have to give up or pay again.',
  foldToPlayersBehind: 'The equity covers the price, but those still to act may raise, or call with better.',
  foldForMargin:
    'The equity covers the price, but their likely hands are only an estimate, and that leaves too little margin.',
  foldToStrength:
    'The equity covers the price, but it is against random cards, and those who bet usually hold better.',
  foldForPlaces:
    'The equity covers the price in chips, but with prizes at stake, losing them costs more than winning them gains.',
  foldToField: 'Against everyone who is still in, it wins too seldom for this price.',
  callForSidePot: 'Against them all the equity is under the price, but the side pot has fewer hands to beat.',
  callAsOthersPay:
    'Against them all the equity is under the price, but those still to act must add to the pot or fold.',
  callForLaterBets: 'The equity is under the price, but the hand can win more on later streets when it hits.',
  callOnRoughCount:
    'The equity is under the price. The choice rests on a rougher count, and by these figures a fold is no worse.',
  raiseBehind:
    'The hand is not the favourite. It gains from the chips already in the pot, and from any folds.',
  raiseAhead:
    'The hand is the favourite, but it gains from the hands that fold more than from those that call.',
  bringIn: 'The bring-in is forced, and this hand is not worth a full bet.',
};
