/** One decision of the shark's: read the hand, put each opponent on a range, weigh each move, and pick one. */
import { codesOf } from '../../cards/card';
import type { Move } from '../../hand/types';
import { createRng } from '../../rng';
import { provenShiftOf } from '../reads/beliefs';
import type { TableContext } from '../strategy';
import { weighHeadsUp } from './heads-up';
import { imagineHand } from './imagine-hand';
import type { KnownPlayer } from './memory';
import { rivalOf, weighMultiway } from './multiway';
import type { Option, Situation } from './options';
import { prizesIn, riskAversionsOf } from './places';
import { handLogOf, readHand, spotOf, turnOf } from './public-hand';

/** An option as a move at the table, with its value in big blinds. */
export type Weighed = Option & { move: Move };

type Known = (seat: number) => KnownPlayer;

function weigh(given: Omit<Situation, 'rivals'>, known: Known): { options: Option[]; situation: Situation } {
  const { hand, own, prizes } = given;
  const live = hand.players.filter((player) => player.live);
  const others = live.filter((player) => player !== own);
  const turn = turnOf(hand, own);
  if (!turn) {
    const situation = {
      ...given,
      rivals: others.map((player) => rivalOf(given, player, known(player.seat).reads)),
    };
    return { options: weighMultiway(situation), situation };
  }
  const [player] = others;
  const { reads, winnings } = known(player.seat);
  const seats = [live[0].seat, live[1].seat] as const;
  const riskAversion = riskAversionsOf(prizes, hand, seats);
  const players = { seats, opponent: player.seat, reads, believe: provenShiftOf, riskAversion };
  const { options, range } = weighHeadsUp(given, turn, players, winnings);
  return { options, situation: { ...given, rivals: [{ player, reads, range }] } };
}

/** An option as a move at the table. One that is not on offer becomes a check or a call. */
export function moveOf(
  { kind, added }: Pick<Option, 'kind' | 'added'>,
  { own, hand }: Pick<Situation, 'own' | 'hand'>,
  { view, legal, bigBlind }: TableContext,
): Move {
  if (kind === 'fold' && legal.call > 0) return { action: 'fold', amount: 0 };
  if (kind !== 'raise' || !legal.raise) return { action: legal.call > 0 ? 'call' : 'check', amount: 0 };
  const total = (view ? own.bet * bigBlind : 0) + added * bigBlind;
  const amount = Math.min(legal.raise.max, Math.max(legal.raise.min, Math.round(total)));
  return { action: hand.price === 0 ? 'bet' : 'raise', amount };
}

/** What a decision rests on, but for the opponents' ranges. */
export function situationOf(context: TableContext): Omit<Situation, 'rivals'> {
  const { view, legal, bigBlind } = context;
  // A stream of its own, so that even a constant rng gives it varied samples.
  const rng = createRng(context.rng());
  const { hand, moves } = readHand(view ? handLogOf(view) : imagineHand(context));
  const own = hand.players.find(
    ({ seat }) => seat === (view ? legal.seat : Math.min(context.position, context.totalPlayers - 1)),
  )!;
  const bet = view ? own.bet * bigBlind : 0;
  return {
    hand,
    moves,
    own,
    prizes: prizesIn(view, hand),
    canFold: legal.call > 0,
    hole: codesOf(context.holeCards),
    rng,
    also: [],
    spot: spotOf(hand, own),
    raise: legal.raise && {
      min: (legal.raise.min - bet) / bigBlind,
      max: (legal.raise.max - bet) / bigBlind,
    },
  };
}

/** Weighs each move, and picks one. The options come with the most frequent first. `known` gives what is known of the player in a seat. */
export function think(context: TableContext, known: Known) {
  const given = situationOf(context);
  const { options, situation } = weigh(given, known);
  const weighed = options
    .map((option): Weighed => ({ ...option, move: moveOf(option, situation, context) }))
    .sort((a, b) => b.frequency - a.frequency || b.value - a.value);
  let point = given.rng();
  const chosen = weighed.find(({ frequency }) => (point -= frequency) < 0) ?? weighed[0];
  return { chosen, options: weighed, situation };
}
