/** Why a move is made, in a sentence that agrees with the equity and the price beside it. */
import type { Action } from '../../hand/types';
import type { Motive, Rival, Situation } from './options';
import { owes, potOddsOf } from './public-hand';
import { REASONS, type CAVEATS } from './sentences';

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
export const points = (share: number) => Math.round(share * 100);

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
