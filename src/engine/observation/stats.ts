/** The statistics that a HUD shows, worked out from a player's counts. */
import type { Counts } from './counts';

/** Mistakes per 100 decisions. */
export interface Skill {
  /** The three kinds together. */
  mistakes: number;
  timeouts: number;
  /** Folds when a check was free. */
  freeFolds: number;
  /** Calls far off the odds, where the cards became known. */
  badCalls: number;
}

/** How often something happened, and out of how many. */
type Tally = readonly [count: number, outOf: number];

/** The figures that are one count over another. */
export type Ratio =
  | 'vpip'
  | 'pfr'
  | 'limp'
  | 'threeBet'
  | 'foldToThreeBet'
  | 'cBet'
  | 'foldToCBet'
  | 'wentToShowdown'
  | 'wonAtShowdown'
  | 'aggressionFactor';

/** A player's habits, from public actions alone. Shares run from 0 to 1, and are 0 before their first chance. */
export interface PlayerStats {
  hands: number;
  /** Hands that ended with a profit, and with a loss. */
  wins: number;
  losses: number;
  /** The share of hands in which they put chips in by choice on the first street. */
  vpip: number;
  /** The share of hands in which they raised on the first street. */
  pfr: number;
  limp: number;
  threeBet: number;
  foldToThreeBet: number;
  cBet: number;
  foldToCBet: number;
  /** After the first street: the share of bets faced that they folded to, and of all moves that were bets or raises. */
  foldToBet: number;
  betFrequency: number;
  /** Bets and raises for each call, after the first street. With no call yet, it is their number. */
  aggressionFactor: number;
  /** Showdowns reached for each second street seen, and the share of them won. */
  wentToShowdown: number;
  wonAtShowdown: number;
  /** Mean seconds. A check counts as a call, and a bet as a raise. */
  decisionTimes: { fold: number; call: number; raise: number };
  timeouts: number;
  skill: Skill;
  /** The counts behind the figures of the same names. A table always gives them; a host's own statistics need not. */
  tallies?: Record<Ratio, Tally>;
  /** How many decisions `skill` rests on. */
  decisions?: number;
  /** How many decisions each of `decisionTimes` rests on. */
  timed?: { fold: number; call: number; raise: number };
}

export const safeRatio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export function statsOf(counts: Readonly<Counts>): PlayerStats {
  const { hands, decisions, bets, calls, folds, checks, timeouts, freeFolds, badCalls } = counts;
  const per100 = (count: number) => safeRatio(count * 100, decisions);
  const tallies: Record<Ratio, Tally> = {
    vpip: [counts.entered, hands],
    pfr: [counts.raised, hands],
    limp: [counts.limped, hands],
    threeBet: [counts.threeBets, counts.threeBetChances],
    foldToThreeBet: [counts.threeBetFolds, counts.threeBetsFaced],
    cBet: [counts.cBets, counts.cBetChances],
    foldToCBet: [counts.cBetFolds, counts.cBetsFaced],
    wentToShowdown: [counts.showdowns, counts.flops],
    wonAtShowdown: [counts.showdownWins, counts.showdowns],
    aggressionFactor: [bets, calls],
  };
  const rateOf = ([count, outOf]: Tally) => safeRatio(count, outOf);
  return {
    hands,
    wins: counts.wins,
    losses: counts.losses,
    vpip: rateOf(tallies.vpip),
    pfr: rateOf(tallies.pfr),
    limp: rateOf(tallies.limp),
    threeBet: rateOf(tallies.threeBet),
    foldToThreeBet: rateOf(tallies.foldToThreeBet),
    cBet: rateOf(tallies.cBet),
    foldToCBet: rateOf(tallies.foldToCBet),
    foldToBet: safeRatio(folds, folds + calls),
    betFrequency: safeRatio(bets, bets + calls + folds + checks),
    aggressionFactor: bets / Math.max(1, calls),
    wentToShowdown: rateOf(tallies.wentToShowdown),
    wonAtShowdown: rateOf(tallies.wonAtShowdown),
    decisionTimes: {
      fold: safeRatio(counts.foldTime, counts.foldCount),
      call: safeRatio(counts.callTime, counts.callCount),
      raise: safeRatio(counts.raiseTime, counts.raiseCount),
    },
    timeouts,
    skill: {
      mistakes: per100(timeouts + freeFolds + badCalls),
      timeouts: per100(timeouts),
      freeFolds: per100(freeFolds),
      badCalls: per100(badCalls),
    },
    tallies,
    decisions,
    timed: { fold: counts.foldCount, call: counts.callCount, raise: counts.raiseCount },
  };
}
