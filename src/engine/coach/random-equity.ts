/** The coach's figures in games for which the shark keeps no ranges. Every hidden card counts as random. */
import { codesOf, DECK, knownCards } from '../cards/card';
import { calculateEquity } from '../equity';
import { rankingOf } from '../evaluation/score';
import { GAMES } from '../games/variants';
import type { SeatView, TableView } from '../table/view';
import { nudgeUnlessCertain, type SeenCards } from './certainty';
import type { Facts } from '../bots/shark/reasons';

/** Against one opponent, a standard error of a quarter of a point at most. */
export const COACH_TRIALS = 40_000;

const opponentsIn = ({ seats, legal }: TableView) =>
  seats.filter(
    (seat): seat is SeatView =>
      !!seat && seat.seat !== legal!.seat && (seat.state === 'playing' || seat.state === 'all-in'),
  );

/**
 * What the player to act has seen. Up-cards come from the log, which keeps folded ones and tells them from revealed
 * ones.
 */
export function seenCardsOf(view: TableView): SeenCards {
  const game = GAMES[view.variant];
  const upCards = (isWanted: (seat: number) => boolean) =>
    view.log.flatMap((event) =>
      event.type === 'deal' && isWanted(event.seat)
        ? codesOf(knownCards(event.cards.slice(event.cards.length - event.faceUp)))
        : [],
    );
  const own = view.legal!.seat;
  const live = opponentsIn(view).map(({ seat }) => seat);
  return {
    game,
    ranking: rankingOf(game, view.tripsBeatStraight),
    hole: codesOf(knownCards(view.seats[own]!.cards)),
    board: codesOf(view.board),
    others: live.map((seat) => upCards((dealt) => dealt === seat)),
    dead: upCards((seat) => seat !== own && !live.includes(seat)),
  };
}

/** The share of a showdown against the first `count` opponents. */
export function randomEquity(view: TableView, count: number): number {
  const seen = seenCardsOf(view);
  const cards = (codes: readonly number[]) => codes.map((code) => DECK[code]);
  const { equities, exact } = calculateEquity({
    variant: view.variant,
    tripsBeatStraight: view.tripsBeatStraight,
    hands: [seen.hole, ...seen.others.slice(0, count)].map(cards),
    board: view.board,
    dead: cards(seen.dead),
    // Each opponent adds to the work of a deal, so a full table gets fewer.
    trials: Math.round((COACH_TRIALS * 2) / (count + 1)),
  });
  return exact ? equities[0] : nudgeUnlessCertain(equities[0], seen);
}

/** The price of a call, and the equity against everyone who is still in. */
export function factsAtRandom(view: TableView): Pick<Facts, 'equity' | 'potOdds' | 'opponents'> {
  const { seats, legal, pot } = view;
  const own = seats[legal!.seat]!;
  const opponents = opponentsIn(view);
  // Chips that one side cannot match go back, so they are neither risked nor won.
  const reach = Math.min(own.bet + own.stack, Math.max(...opponents.map(({ bet, stack }) => bet + stack)));
  const level = Math.min(reach, own.bet + legal!.call);
  const call = Math.max(0, level - own.bet);
  const winnable = seats.reduce((sum, seat) => sum + Math.min(level, seat?.bet ?? 0), pot + call);
  return {
    equity: randomEquity(view, opponents.length),
    potOdds: call > 0 ? call / winnable : 0,
    opponents: opponents.length,
  };
}
