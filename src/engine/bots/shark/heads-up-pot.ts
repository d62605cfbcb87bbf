/** Follows a pot from the moment that two players were left in it: as the baseline sees it, and as our reads do. */
import { HOLDINGS, without, type Weights } from '../../ranges/holdings';
import { forBoth, opponentOf, type Both } from '../../solver/spot';
import { narrow, playTurn, type Decision, type Line } from '../baseline/follow';
import { roundStack } from '../baseline/simplify';
import { BIG_BLIND, type PlayedTurn, type Turn } from '../baseline/types';
import { byClass } from '../baseline/vectors';
import type { Reads, shiftOf } from '../reads/beliefs';
import type { Occasion } from '../reads/features';
import type { ReadMove } from '../reads/observe';
import { gradeClasses, strategyOf, type Reading } from '../reads/opponent';
import { strengthOrderOn } from './board';
import { PUSH_FOLD_BLINDS } from './options';
import type { SeenMove } from './public-hand';
import { rangeAfter } from './ranges';
import { allInOrder, openingOrder } from './starting-order';

/** The two players, and what is known of the one who is not us. */
export interface TwoPlayers {
  /** Their seats, in the order that they act after the flop. */
  readonly seats: Both<number>;
  readonly opponent: number;
  readonly reads: Reads;
  readonly believe: typeof shiftOf;
  readonly riskAversion: Both<number>;
}

export interface HeadsUpPot {
  readonly line: Line;
  /** The opponent's range by our reads. It still has the hands that our own cards rule out. */
  readonly range: Weights;
  readonly theirMoves: ReadMove[];
}

/** A move with its amounts rounded, so that pots which began alike share their solved rounds. */
function rounded({ spot, board, kind, huge, seat }: SeenMove): SeenMove {
  const halves = (blinds: number) => Math.ceil(blinds * 2 - 0.5) / 2 || blinds;
  const stack = roundStack(Math.round(spot.stack * BIG_BLIND)) / BIG_BLIND;
  const toCall = spot.toCall >= spot.stack ? stack : halves(spot.toCall);
  return { seat, board, kind, huge, spot: { ...spot, stack, toCall, pot: halves(spot.pot) } };
}

/** The moves that were made while others were still in are read by rule of thumb. */
export function startOf(
  moves: readonly SeenMove[],
  { seats, riskAversion }: Pick<TwoPlayers, 'seats' | 'riskAversion'>,
): Line {
  const made = forBoth((player) => moves.filter(({ seat }) => seat === seats[player]).map(rounded));
  const key = JSON.stringify([
    riskAversion,
    made.map((own) => own.map(({ spot, board, kind, huge }) => [Object.values(spot), board, kind, huge])),
  ]);
  const ranges = forBoth((player) =>
    made[player].length > 0 ? rangeAfter(made[player], {}, [], []) : new Float64Array(HOLDINGS).fill(1),
  );
  return { key, ranges, riskAversion };
}

/** How the opponent is read in a turn's round. */
export function readingAt(
  { reads, believe }: TwoPlayers,
  turn: Turn,
  { round }: Decision,
  range: Weights,
): Reading {
  const isForStacks =
    turn.raises > 1 || turn.stack < 15 * BIG_BLIND || Math.max(...turn.bets) * 2 > turn.stack;
  const { strength } =
    turn.board.length > 0 ? strengthOrderOn(turn.board) : isForStacks ? allInOrder() : openingOrder();
  return { reads, believe, round, grades: gradeClasses(round, range, strength) };
}

/** `leader` is the seat that made the last bet of the street before, if any did. */
export function occasionAt(
  { opponent }: TwoPlayers,
  turn: Turn,
  node: Decision['node'],
  leader: number | undefined,
): Occasion {
  const lead = leader === undefined ? 'none' : leader === opponent ? 'own' : 'other';
  return { node, street: Math.max(0, turn.board.length - 2), raises: turn.raises, lead };
}

/** One of our own turns. We check the flop and turn to whoever bet last, and open a short stack all-in or not at all. */
export function ownTurn<Kind extends Turn & Partial<PlayedTurn>>(
  { opponent }: Pick<TwoPlayers, 'opponent'>,
  turn: Kind,
  leader: number | undefined,
): Kind {
  const { board, player, bets, stack, raises } = turn;
  if (raises > 0 || board.length === 5) return turn;
  if (board.length > 0) return leader === opponent && player === 0 ? { ...turn, only: 'check' } : turn;
  const blind = bets[opponentOf(player)];
  const isShort = bets[player] < blind && blind < stack && stack <= PUSH_FOLD_BLINDS * blind;
  // The coach follows a human's turns, and a human may have limped.
  return isShort && turn.total !== blind ? { ...turn, only: 'push-or-fold' } : turn;
}

export function followPot(moves: readonly SeenMove[], players: TwoPlayers): HeadsUpPot {
  const earlier = moves.filter(({ headsUp }) => !headsUp);
  let line = startOf(earlier, players);
  let range = rangeAfter(
    earlier.filter(({ seat }) => seat === players.opponent),
    players.reads,
    [],
    [],
  );
  const theirMoves: ReadMove[] = [];
  for (const { seat, headsUp } of moves) {
    if (!headsUp) continue;
    const { turn, leader } = headsUp;
    const played = playTurn(line, seat === players.opponent ? turn : ownTurn(players, turn, leader));
    line = played.line;
    if (seat !== players.opponent) continue;
    const { decision, move } = played;
    const reading = readingAt(players, turn, decision, without(range, turn.board));
    const occasion = occasionAt(players, turn, decision.node, leader);
    const before = byClass(decision.round, range);
    theirMoves.push({ reading, occasion, range: before, move });
    range = narrow(range, decision.round, strategyOf(reading, occasion, before)[move]);
  }
  return { line, range, theirMoves };
}
