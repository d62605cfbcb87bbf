/** Why a move is made, in a sentence that agrees with the equity and the price beside it. */
import type { Action } from '../../hand/types';
import type { Motive, Rival, Situation } from './options';
import { owes, potOddsOf } from './public-hand';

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

export type Reason = Motive | keyof typeof CAVEATS;

export const isMotive = (reason: Reason): reason is Motive => reason in REASONS;

/** What a reason has to agree with. */
export interface Facts {
  /** The share of a showdown against `opponents` hands, and the share that a call needs. */
  equity: number;
  potOdds: number;
  opponents: number;
  /** Those hands are dealt at random, whatever their owners have bet. */
  random: boolean;
  /** Someone has a turn to come on this street. */
  playersBehind: boolean;
  /** One of the opponents who are counted has yet to match the bet. */
  unpaid: boolean;
  /** Cards are to come, with chips to bet on them. */
  laterBets: boolean;
  /** An opponent is all-in for less, so a part of the pot is played without them. */
  sidePot: boolean;
  /** A tournament's prizes make the call's chips worth more than those that it could win. */
  prizesAtStake?: boolean;
}

const MUCH_OF_A_STACK = 0.3;

/** The facts of a hand of the shark's, where `equity` is against the `counted` rivals. */
export function factsOf(
  { spot, hand, own, prizes }: Situation,
  counted: readonly Rival[],
  equity: number,
): Facts {
  const players = counted.map(({ player }) => player);
  const called = own.committed + spot.toCall - 1e-9;
  return {
    equity,
    potOdds: potOddsOf(spot),
    opponents: counted.length,
    random: hand.board.length === 0 && !players.some(({ acted }) => acted),
    prizesAtStake: !!prizes && spot.toCall > spot.stack * MUCH_OF_A_STACK,
    playersBehind: spot.behind > 0,
    unpaid: players.some((player) => owes(hand, player)),
    laterBets: spot.street < 3 && spot.stack - spot.toCall > 1e-9,
    sidePot: counted.length > 1 && players.some(({ stack, committed }) => stack === 0 && committed < called),
  };
}

/** Figures are compared as they are shown. */
const points = (share: number) => Math.round(share * 100);

/** Under this many points, a hand is not called strong. */
const STRONG = 65;

function whyFold(motive: Motive, facts: Facts): Reason {
  if (motive === 'weak') return 'foldFromSeat';
  if (facts.prizesAtStake) return 'foldForPlaces';
  if (facts.random) return 'foldToStrength';
  if (facts.laterBets) return 'foldToLaterBets';
  return facts.playersBehind ? 'foldToPlayersBehind' : 'foldForMargin';
}

function whyCall({ sidePot, unpaid, laterBets, equity }: Facts): Reason {
  if (sidePot) return 'callForSidePot';
  if (unpaid) return 'callAsOthersPay';
  return laterBets && equity > 0 ? 'callForLaterBets' : 'callOnRoughCount';
}

/** The motive itself where the figures bear it out, and otherwise what outweighs them. */
export function reasonFor(action: Action, motive: Motive, facts: Facts): Reason {
  const equity = points(facts.equity);
  const covers = facts.equity > 0 && equity >= points(facts.potOdds);
  const traps = motive === 'trap' && equity >= STRONG && (facts.laterBets || facts.playersBehind);
  if (action === 'fold') return covers ? whyFold(motive, facts) : motive;
  if (action === 'call') return !covers ? whyCall(facts) : traps ? 'trap' : 'odds';
  if (action === 'check') return traps ? 'trap' : 'check';
  if (action === 'bring-in') return 'bringIn';
  if (motive === 'value' && equity < points(1 / (facts.opponents + 1))) return 'raiseBehind';
  return (motive === 'bluff' || motive === 'semi-bluff') && equity > 50 ? 'raiseAhead' : motive;
}
