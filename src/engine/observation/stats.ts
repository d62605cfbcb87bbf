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
  /** Bets and raises for each call, after the first street. */
  aggressionFactor: number;
  /** Showdowns reached for each second street seen, and the share of them won. */
  wentToShowdown: number;
  wonAtShowdown: number;
  /** Mean seconds. A check counts as a call, and a bet as a raise. */
  decisionTimes: { fold: number; call: number; raise: number };
  timeouts: number;
  skill: Skill;
}

export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export function statsOf(counts: Readonly<Counts>): PlayerStats {
  const { hands, decisions, bets, calls, folds, checks, timeouts, freeFolds, badCalls } = counts;
  const per100 = (count: number) => share(count * 100, decisions);
  return {
    hands,
    wins: counts.wins,
    losses: counts.losses,
    vpip: share(counts.entered, hands),
    pfr: share(counts.raised, hands),
    limp: share(counts.limped, hands),
    threeBet: share(counts.threeBets, counts.threeBetChances),
    foldToThreeBet: share(counts.threeBetFolds, counts.threeBetsFaced),
    cBet: share(counts.cBets, counts.cBetChances),
    foldToCBet: share(counts.cBetFolds, counts.cBetsFaced),
    foldToBet: share(folds, folds + calls),
    betFrequency: share(bets, bets + calls + folds + checks),
    aggressionFactor: bets / Math.max(1, calls),
    wentToShowdown: share(counts.showdowns, counts.flops),
    wonAtShowdown: share(counts.showdownWins, counts.showdowns),
    decisionTimes: {
      fold: share(counts.foldTime, counts.foldCount),
      call: share(counts.callTime, counts.callCount),
      raise: share(counts.raiseTime, counts.raiseCount),
    },
    timeouts,
    skill: {
      mistakes: per100(timeouts + freeFolds + badCalls),
      timeouts: per100(timeouts),
      freeFolds: per100(freeFolds),
      badCalls: per100(badCalls),
    },
  };
}
