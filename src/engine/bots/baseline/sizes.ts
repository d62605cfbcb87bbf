/** The bets and raises that the baseline weighs. */
import { isSameSize } from '../../hand/same-size';
import { amountsOf, type Stakes } from '../../solver/betting';
import { opponentOf } from '../../solver/spot';
import type { BetSize } from '../../solver/types';
import { BIG_BLIND, type RoundRules, type Turn } from './types';

/** Up to this many big blinds, a raise before the flop is the least there is, or all-in. */
const SHORT_STACK = 22;

/** By the number of cards on the board, from three. */
const FIRST_BETS: BetSize[][] = [
  [0.33, 0.75],
  [0.7, 1.3],
  [0.45, 0.85, 1.6],
];

/** The most pots that a first bet goes all-in for. On the river that is how a player who calls anything is made to pay. */
const DEEPEST_BET = [1.6, 1.6, 60];

/** A raise goes all-in for no more than this many pots. */
const DEEPEST_RAISE = 7;

export const toCallAt = ({ bets, player }: Stakes): number => bets[opponentOf(player)] - bets[player];

/** The bet or raise that a player faces, as a share of the pot that it was made into. */
export const betFacedAt = (node: Stakes): number => toCallAt(node) / (node.pot - toCallAt(node));

const potsBehind = (node: Stakes) => node.stack / (node.pot + toCallAt(node));

function preflopSizes(node: Stakes, raises: number): BetSize[] {
  const { player, bets, stack } = node;
  const blinds = stack / BIG_BLIND;
  const isOpening = raises === 0 && bets[player] < bets[opponentOf(player)];
  if (isOpening) return blinds <= SHORT_STACK ? [0.5, 'all-in'] : [player === 1 ? 0.65 : 1];
  if (raises === 0) return blinds <= SHORT_STACK ? [0.9, 'all-in'] : [1.75];
  if (raises === 1) return blinds <= 45 ? [player === 0 ? 1.1 : 0.8, 'all-in'] : [player === 0 ? 1.5 : 1];
  return potsBehind(node) > DEEPEST_RAISE ? [0.65] : [0.65, 'all-in'];
}

function postflopSizes(node: Stakes, raises: number, boardCards: number): BetSize[] {
  const street = boardCards - 3;
  if (raises === 0)
    return potsBehind(node) > DEEPEST_BET[street] ? FIRST_BETS[street] : [...FIRST_BETS[street], 'all-in'];
  const isLast = raises > (boardCards === 5 ? 1 : 2) && potsBehind(node) <= DEEPEST_RAISE;
  return isLast ? ['all-in'] : [boardCards === 4 ? 0.95 : 0.7];
}

/** The usual totals at a decision. One that would leave little behind becomes all-in. */
function usualAmounts(node: Stakes, raises: number, { board }: Turn): number[] {
  const sizes = board.length === 0 ? preflopSizes(node, raises) : postflopSizes(node, raises, board.length);
  const committing = node.stack * (board.length === 0 ? 0.38 : 0.62);
  return [
    ...new Set(
      amountsOf(sizes, node, BIG_BLIND).map((amount) => (amount > committing ? node.stack : amount)),
    ),
  ];
}

export const isUsual = (turn: Turn, total: number): boolean =>
  !turn.only && usualAmounts(turn, turn.raises, turn).some((amount) => isSameSize(amount, total));

/** The rest of a turn's round. With `total`, the first player can bet that, in place of the usual sizes near it. */
export function rulesFrom(turn: Turn, total?: number): RoundRules {
  const highest = turn.bets[opponentOf(turn.player)];
  return {
    streets: 1,
    made: total,
    neverCalls: turn.only === 'push-or-fold',
    first: turn,
    firstCloses: turn.closes,
    amountsAt(node, _, raises) {
      const usual = usualAmounts(node, turn.raises + raises, turn);
      if (node.id > 0) return usual;
      if (total === undefined) return turn.only === 'check' ? [] : turn.only ? [node.stack] : usual;
      // One other size stays, so that a tiny or a huge bet is not taken to hold every hand that would like to bet.
      const apart = (amount: number) => Math.abs(Math.log((amount - highest) / (total - highest)));
      const others = usual.filter((amount) => apart(amount) > Math.LN2);
      const other = others.findLast((amount) => amount - highest <= node.pot * 1.6) ?? others[0];
      return other === undefined ? [total] : [total, other].sort((a, b) => a - b);
    },
  };
}
