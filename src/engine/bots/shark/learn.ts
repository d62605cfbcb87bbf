/** How a finished hand updates what the shark remembers. */
import { codesOf, isKnown } from '../../cards/card';
import { isScripted } from '../../hand/scripted-move';
import { holdingOf, HOLDINGS, without, type Weights } from '../../ranges/holdings';
import type { SeatView, TableView } from '../../table/view';
import { scoreAll } from '../baseline/runouts';
import { BIG_BLIND } from '../baseline/types';
import { sumOf } from '../baseline/vectors';
import { shiftOf, type Reads } from '../reads/beliefs';
import { observeMove, observeTell } from '../reads/observe';
import { strengthOrderOn } from './board';
import { followPot } from './heads-up-pot';
import { clampWinnings, recall, type KnownPlayer, type SharkMemory } from './memory';
import { observe, observeHabits } from './model';
import { prizesIn, riskAversionsOf } from './places';
import { handLogOf, readHand, type PublicHand, type SeenMove } from './public-hand';
import { isAboveExpected, rangeAfter } from './ranges';
import { openingOrder } from './starting-order';

/** A bet with a hand under this strength was a bluff. */
const WEAK = 0.62;

function holdingIn({ cards }: SeatView): number | undefined {
  if (cards.length < 2 || !isKnown(cards)) return undefined;
  const [a, b] = codesOf(cards);
  return holdingOf(a, b);
}

const shownBy = (player: SeatView) => (player.faceUp[0] ? holdingIn(player) : undefined);

/** The habits that are used while several players are in a pot. They are learned from every hand, ours or not. */
function learnHabits(reads: Reads, player: SeatView, moves: readonly SeenMove[]): void {
  const own = moves.filter(({ seat }) => seat === player.seat);
  for (const move of own) observeHabits(reads, move);

  // Only a last bet that was called is a fair sample. Earlier ones are seen mostly when the hand stayed good.
  const last = own.at(-1);
  const shown = shownBy(player);
  if (last?.kind !== 'raise' || shown === undefined) return;
  const { strength } = last.board.length > 0 ? strengthOrderOn(last.board) : openingOrder();
  const before = rangeAfter(own.slice(0, -1), reads, [], last.board);
  observe(reads, 'strong', last.spot, isAboveExpected(before, reads, last, shown));
  observe(reads, 'bluff', last.spot, strength[shown] < WEAK);
}

/** What a showdown leaves of a range: the hand that was shown, or else those that lose to ours. */
function afterShowdown(
  range: Weights,
  theirs: number | undefined,
  ours: number,
  board: readonly number[],
): Weights {
  if (theirs !== undefined) return new Float64Array(HOLDINGS).fill(1, theirs, theirs + 1);
  const values = scoreAll(board, new Int32Array(HOLDINGS));
  return range.map((weight, holding) => (values[holding] < values[ours] ? weight : 0));
}

/**
 * Learns from a pot that came down to us and this player. It follows the hand by what was `known` before it, and
 * updates `reads`. It gives what we won, with an all-in counted by its equity.
 */
function learnHeadsUp(
  known: KnownPlayer,
  reads: Reads,
  view: TableView,
  opponent: SeatView,
  hand: PublicHand,
  moves: readonly SeenMove[],
): number {
  const seats = moves.findLast(({ headsUp }) => headsUp)?.headsUp!.seats;
  const us = view.viewerSeat === null ? null : view.seats[view.viewerSeat];
  if (!us || !seats?.includes(us.seat) || !seats.includes(opponent.seat)) return 0;
  const players = {
    seats,
    opponent: opponent.seat,
    reads: known.reads,
    believe: shiftOf,
    riskAversion: riskAversionsOf(prizesIn(view, hand), hand, seats),
  };
  const { line, range, theirMoves } = followPot(moves, players);
  for (const move of theirMoves) observeMove(reads, move);

  const { committed } = hand.players.find(({ seat }) => seat === us.seat)!;
  const won = us.won / view.bigBlind - committed;
  const { round, node } = line.next!;
  const [ours, theirs] = [holdingIn(us), shownBy(opponent)];
  if (node.kind !== 'showdown' || ours === undefined || hand.board.length < 5) return won;
  if (theirs === undefined && opponent.state !== 'mucked') return won;
  const expected = without(range, [...hand.board, ...codesOf(us.cards.filter((card) => card !== null))]);
  const shown = afterShowdown(expected, theirs, ours, hand.board);
  if (sumOf(shown) > 0) for (const move of theirMoves) observeTell(reads, move, expected, shown);
  if (theirs === undefined || node.bets[0] < node.stack) return won;
  return (
    round.sharesAt(node, seats[0] === us.seat ? 0 : 1, ours)[round.classOf[theirs]] * hand.pot - committed
  );
}

/** The memory with one more finished hand in it. */
export function learn(memory: SharkMemory, view: TableView): SharkMemory {
  // Each move is judged by the range that the earlier ones imply, so a script would taint those that follow it too.
  if (view.log.some(isScripted)) return memory;
  const { hand, moves } = readHand(handLogOf(view));
  const seats = view.seats.map((player, seat) => {
    if (!player || seat === view.viewerSeat) return null;
    const known = recall(memory, view, seat);
    const reads = { ...known.reads };
    learnHabits(reads, player, moves);
    const won = known.winnings + learnHeadsUp(known, reads, view, player, hand, moves);
    const winnings = Math.round(clampWinnings(won) * BIG_BLIND) / BIG_BLIND;
    return { hands: player.stats.hands + 1, reads, winnings };
  });
  return { seats };
}
