/** Short stacks before the flop, with three or more in: first in, or facing one raise. The spot is solved at the table. */
import { kindOf } from '../../ranges/holdings';
import { createCache } from '../baseline/cache';
import { solveShortGame, type ShortGame, type ShortSolution } from '../push-fold/solve';
import type { Reads } from '../reads/beliefs';
import { withoutTraces } from './baseline-mix';
import { prizeShares } from './icm';
import { chanceOf } from './model';
import { PUSH_FOLD_BLINDS, sized, type Option, type Situation } from './options';
import { after, spotOf, type SeatInHand, type Spot } from './public-hand';

/** The deepest effective stack that is solved, in big blinds. */
export const SHORT_BLINDS = 20;
/** A short solve leaves traces of bad moves, so a move that is made less often than this is not made. */
const LEAST_FREQUENCY = 0.2;
/** A call for more than this share of the stack is made all-in, to keep others out. */
const COMMITTED = 0.4;
/** The most often that a player is taken to fold, or to play, whatever they hold. */
const MOST_LEANING = 0.4;

const cached = /* @__PURE__ */ createCache<ShortSolution>(64);

/** How far a player strays from a sound one who raises, or who goes on, in a spot. Small differences are ignored. */
function leaningOf(reads: Reads, spot: Spot): number {
  const [seen, usual] = [reads, {}].map(
    (known) => (1 - chanceOf(known, 'fold', spot)) * (spot.raises === 0 ? chanceOf(known, 'raise', spot) : 1),
  );
  const loose = Math.max(0, (seen - usual) / (1 - usual) - 0.1) / 2;
  const tight = Math.max(0, 0.6 - seen / usual);
  return Math.round((Math.min(MOST_LEANING, loose) - Math.min(MOST_LEANING, tight)) * 10) / 10;
}

function gameOf({ hand, moves, own, spot, rivals }: Situation, raises: number[]): ShortGame {
  const opener = hand.aggressor ?? own;
  const opened = moves.findIndex(({ seat }) => seat === opener.seat);
  const first = hand.players.indexOf(opener);
  const inTurn = [...hand.players.slice(first), ...hand.players.slice(0, first)];
  const shoved = after(hand, own, 'raise', spot.stack);
  const leaning = (player: SeatInHand) => {
    const reads = rivals.find((rival) => rival.player === player)?.reads;
    // A blind who is all-in from posting has no choice to lean in.
    if (!reads || (player.stack === 0 && player !== opener) || (opener !== own && player !== opener))
      return 0;
    const facing = shoved.players[hand.players.indexOf(player)];
    return leaningOf(reads, player === opener ? moves[opened].spot : spotOf(shoved, facing));
  };
  return {
    // Those who folded before the opener's turn sit just before the opener, so they come last.
    players: inTurn.map((player) => ({
      chips: player.stack + player.bet,
      bet: player === hand.aggressor ? 0 : player.bet,
      leaning: leaning(player),
    })),
    behind: inTurn.length - 1 - (opened < 0 ? moves.length : opened),
    antes: inTurn.reduce((sum, { bet, committed }) => sum + committed - bet, 0),
    raises,
    player: inTurn.indexOf(own),
  };
}

/**
 * The solved moves, or `undefined` where the solve does not apply. A player who has raised is solved as one who could
 * only make that raise or fold, so that any size has a range.
 */
export function weighShortStack(situation: Situation): Option[] | undefined {
  const { hand, moves, own, spot, hole, raise, prizes } = situation;
  const depth = spot.stack + own.bet;
  const entries = moves.filter(({ kind }) => kind !== 'fold');
  const isFirstIn = entries.length === 0;
  const isOneRaise = entries.length === 1 && hand.raises === 1 && !entries[0].spot.invested;
  if (spot.street > 0 || depth > SHORT_BLINDS || spot.toCall === 0 || !(isFirstIn ? raise : isOneRaise))
    return undefined;

  const allIn = own.stack + own.bet;
  const firstIn = depth > PUSH_FOLD_BLINDS * hand.price ? [2 * hand.price, allIn] : [allIn];
  const game = gameOf(situation, isFirstIn ? firstIn : [hand.price]);
  const chips = game.players.reduce((sum, player) => sum + player.chips, game.antes);
  const inChips = prizes?.map((prize) => prize * chips);
  const { mix, gains } = cached(JSON.stringify([game, prizes]), () =>
    solveShortGame(game, (stacks) => (inChips ? prizeShares(stacks, inChips) : stacks)),
  );

  const kind = kindOf(hole[0], hole[1]);
  const kept = withoutTraces(
    mix.map((chances) => chances[kind]),
    LEAST_FREQUENCY,
  );
  const [fold, ...others] = kept.map((frequency, move) => ({ frequency, value: gains[move][kind] }));
  const last = others.pop()!;
  const call = { kind: 'passive', added: spot.toCall, motive: 'odds' } as const;
  const options: Option[] = [{ ...fold, kind: 'fold', added: 0, motive: isFirstIn ? 'weak' : 'price' }];
  if (!raise) return [...options, { ...last, ...call }];

  const shove: Option = { ...last, kind: 'raise', added: sized(situation, Infinity), motive: 'shove' };
  if (hand.aggressor?.stack === 0) {
    // Against an all-in, the solve knows no difference between a call and a raise.
    const calls = spot.toCall > spot.stack * COMMITTED ? 0 : last.frequency;
    return [
      ...options,
      { ...last, ...call, frequency: calls },
      { ...shove, frequency: last.frequency - calls },
    ];
  }
  for (const other of others)
    options.push(
      isFirstIn ? { ...other, kind: 'raise', added: raise.min, motive: 'open' } : { ...other, ...call },
    );
  return [...options, shove];
}
