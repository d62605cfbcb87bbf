/**
 * A site says who was paid and how much, but not for which half, and not always from which pot or on which board.
 * The cards say the rest: each payment is matched with what the engine's own showdown gives that player.
 */
import { draftOf, ownAll } from '../hand/draft';
import { awardPot } from '../hand/showdown';
import type { Hand } from '../hand/types';
import type { HandRecord } from './record';

export type Payment = HandRecord['awards'][number];

type Boards = NonNullable<HandRecord['extraBoards']>;

/** Odd chips and a rounded rake can leave a payment this far from its exact share. */
const ROUNDING = 2;

const totalOf = (payments: readonly Payment[]) => payments.reduce((sum, { amount }) => sum + amount, 0);

function groupsOf(indexes: readonly number[], keyOf: (index: number) => unknown): number[][] {
  const groups = new Map<unknown, number[]>();
  for (const index of indexes) groups.set(keyOf(index), [...(groups.get(keyOf(index)) ?? []), index]);
  return [...groups.values()];
}

/** What each player wins by the cards, before any rake, in the order that a site pays: by board, then pot, then half. */
function sharesDue(hand: Hand, extraBoards: Boards): Payment[] {
  const boards = [hand.board, ...extraBoards];
  return boards.flatMap((cards, board) => {
    if (cards.length !== hand.board.length) return [];
    const draft = ownAll(draftOf(hand));
    draft.board = cards;
    draft.pots = hand.pots.map((pot) => ({
      ...pot,
      amount: Math.ceil((pot.amount - board) / boards.length),
    }));
    while (draft.pots.length > 0) awardPot(draft);
    return draft.log.slice(hand.log.length).flatMap((event) => {
      if (event.type !== 'award') return [];
      const { seat: player, amount, pot, half } = event;
      return { player, amount, pot, half, ...(boards.length > 1 && { board }) };
    });
  });
}

/** Says which of the hand's pots a site's number means. Some sites count from 1, and some number none. */
function potReader(hand: Hand, payments: readonly Payment[]): (pot: number) => number | undefined {
  if (payments.some(({ cashOut }) => cashOut)) return (pot) => pot;
  const numbers = [...new Set(payments.map(({ pot }) => pot))].sort((a, b) => a - b);
  if (numbers.length === hand.pots.length) return (pot) => numbers.indexOf(pot);
  return (pot) => (numbers.length === 1 ? undefined : pot);
}

/** The parts of each of one player's payments, given the shares that those payments cover between them. */
function match(payments: readonly Payment[], due: readonly Payment[]): Payment[][] {
  if (due.length === 1) return payments.map(({ amount }) => [{ ...due[0], amount }]);
  const afterRake = (chips: number) => (chips * totalOf(payments)) / totalOf(due);
  if (payments.length !== due.length) {
    const upTo = (count: number) => Math.round(afterRake(totalOf(due.slice(0, count))));
    const parts = due.map((share, i) => ({ ...share, amount: upTo(i + 1) - upTo(i) }));
    return payments.map((_, i) => (i === 0 ? parts.filter(({ amount }) => amount > 0) : []));
  }
  const left = [...due];
  return payments.map(({ amount }) => {
    const gaps = left.map((share) => Math.max(ROUNDING, Math.abs(afterRake(share.amount) - amount)));
    return [{ ...left.splice(gaps.indexOf(Math.min(...gaps)), 1)[0], amount }];
  });
}

/**
 * The parts of each payment, with their pots, boards and halves. `hand` has its pots still unpaid. A cash-out is
 * left as it is, and so is a pot that the site paid to other players than the cards do.
 */
export function explainPayments(hand: Hand, payments: readonly Payment[], extraBoards: Boards): Payment[][] {
  const due = sharesDue(hand, extraBoards);
  const potOf = potReader(hand, payments);
  const cashedOut = payments.filter(({ cashOut }) => cashOut).map(({ player }) => player);
  const covers = ({ player, pot, board, half }: Payment, share: Payment) =>
    share.player === player &&
    share.pot === (potOf(pot) ?? share.pot) &&
    share.board === (board ?? share.board) &&
    share.half === (half ?? share.half);
  const parts = payments.map((payment) => [payment]);
  const wins = [...payments.keys()].filter((i) => !payments[i].cashOut);

  for (const inPot of groupsOf(wins, (i) => payments[i].pot)) {
    const pot = potOf(payments[inPot[0]].pot);
    const shares = due.filter((share) => share.pot === (pot ?? share.pot));
    const agrees =
      shares.every(
        (share) => cashedOut.includes(share.player) || inPot.some((i) => covers(payments[i], share)),
      ) && inPot.every((i) => shares.some((share) => covers(payments[i], share)));
    if (!agrees) continue;
    for (const own of groupsOf(inPot, (i) =>
      [payments[i].player, payments[i].board, payments[i].half].join(),
    )) {
      const alike = own.map((i) => payments[i]);
      const covered = shares.filter((share) => covers(alike[0], share));
      match(alike, covered).forEach((matched, at) => (parts[own[at]] = matched));
    }
  }
  return parts;
}

/** A site's own payments, each with its half and its board where it has just one. */
export function labelPayments(hand: Hand, payments: readonly Payment[], extraBoards: Boards): Payment[] {
  return explainPayments(hand, payments, extraBoards).map((parts, i) =>
    parts.length === 1 ? { ...parts[0], pot: payments[i].pot, amount: payments[i].amount } : payments[i],
  );
}
