/** One decision of the shark's: read the hand, put each opponent on a range, value each move, and pick one. */
import { codesOf } from '../../cards/card';
import type { Move } from '../../hand/types';
import { createRng } from '../../rng';
import type { TableView } from '../../table/view';
import type { TableContext } from '../strategy';
import { imagineHand } from './imagine-hand';
import type { Reads } from './model';
import type { Option, Situation } from './options';
import { weighPostflop } from './postflop';
import { weighPreflop } from './preflop';
import { readHand, spotOf, type HandLog } from './public-hand';
import { rangeAfter } from './ranges';

/** Moves whose values differ by about this share of the pot are mixed. */
const CLOSE = 0.008;

/** An option as a move at the table, with its value in big blinds. */
export type Weighed = Option & { move: Move };

export const handLogOf = ({ log, button, bigBlind, seats }: TableView): HandLog => ({
  log,
  button: button ?? 0,
  bigBlind,
  stacks: seats.map((seat) => seat?.stack ?? 0),
});

/**
 * Weighs each move, and picks one. `readsOf` gives what is known of the player in a seat; `also` is one more street
 * total to weigh.
 */
export function think(
  context: TableContext,
  readsOf: (seat: number) => Reads,
  { also }: { also?: number } = {},
) {
  const { view, legal, bigBlind } = context;
  // A stream of its own, so that even a constant rng gives it varied samples.
  const rng = createRng(context.rng());
  const { hand, moves } = readHand(view ? handLogOf(view) : imagineHand(context));
  const own = hand.players.find(
    ({ seat }) => seat === (view ? legal.seat : Math.min(context.position, context.totalPlayers - 1)),
  )!;
  const hole = codesOf(context.holeCards);
  const bet = view ? own.bet * bigBlind : 0;
  const situation: Situation = {
    hand,
    own,
    hole,
    rng,
    also: also === undefined ? [] : [(also - bet) / bigBlind],
    spot: spotOf(hand, own),
    raise: legal.raise && {
      min: (legal.raise.min - bet) / bigBlind,
      max: (legal.raise.max - bet) / bigBlind,
    },
    rivals: hand.players
      .filter((player) => player.live && player !== own)
      .map((player) => {
        const reads = readsOf(player.seat);
        return {
          player,
          reads,
          range: rangeAfter(
            moves.filter(({ seat }) => seat === player.seat),
            reads,
            hole,
            hand.board,
          ),
        };
      }),
  };
  const { options, safe } = hand.board.length === 0 ? weighPreflop(situation) : weighPostflop(situation);
  if (legal.call > 0 && !safe)
    options.push({ kind: 'fold', added: 0, value: 0, motive: hand.raises > 0 ? 'price' : 'weak' });

  const weighed = options.map((option): Weighed => {
    if (option.kind !== 'raise')
      return {
        ...option,
        move: { action: option.kind === 'fold' ? 'fold' : legal.call > 0 ? 'call' : 'check', amount: 0 },
      };
    const amount = Math.min(
      legal.raise!.max,
      Math.max(legal.raise!.min, Math.round(bet + option.added * bigBlind)),
    );
    return { ...option, move: { action: hand.price > 0 ? 'raise' : 'bet', amount } };
  });
  weighed.sort((a, b) => b.value - a.value);

  // Options that are worth about the same are mixed, so that no one move gives the hand away.
  const closeness = hand.raises === 0 && hand.board.length === 0 ? 0.002 : CLOSE * situation.spot.pot;
  const weights = weighed.map(({ value }) => Math.exp((value - weighed[0].value) / closeness));
  let point = rng() * weights.reduce((sum, weight) => sum + weight);
  const chosen =
    weighed[
      Math.max(
        0,
        weights.findIndex((weight) => (point -= weight) < 0),
      )
    ];
  return { chosen, options: weighed, situation };
}
