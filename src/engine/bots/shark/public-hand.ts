/** A hand as the shark reads it: who is in, with what, and the spot in which each of them made each move. */
import { codesOf } from '../../cards/card';
import { isAggressive } from '../../hand/move';
import { chipsAdded, followBets, isLivePost } from '../../hand/street-bets';
import type { HandEvent } from '../../hand/types';
import { forBoth, type Both } from '../../solver/spot';
import type { TableView } from '../../table/view';
import { BIG_BLIND, type PlayedTurn, type Turn } from '../baseline/types';
import { SIZE_TOPS } from '../reads/features';

/** One seat, part way through a hand. Chips are in big blinds. */
export interface SeatInHand {
  seat: number;
  stack: number;
  bet: number;
  /** Over the whole hand. */
  committed: number;
  live: boolean;
  /** Has had a turn on this street. */
  acted: boolean;
  /** Has put chips in by choice. */
  entered: boolean;
}

/** The hand at one moment, as everyone can see it. `players` are in the order that they act after the flop. */
export interface PublicHand {
  players: SeatInHand[];
  board: number[];
  /** With the bets of this street. */
  pot: number;
  /** The street total to match. */
  price: number;
  /** Bets and raises on this street. */
  raises: number;
  /** Who bet or raised last in this hand. */
  aggressor: SeatInHand | null;
  /** Who bet or raised last on the street before this one, if anyone did. */
  leader: SeatInHand | null;
}

/** What a player faces as they decide. It holds nothing of their cards. */
export interface Spot {
  /** 0 is before the flop. */
  street: number;
  raises: number;
  toCall: number;
  /** Before their call. */
  pot: number;
  /** The most that they can still lose to anyone. */
  stack: number;
  opponents: number;
  /** Opponents with a turn to come on this street, if nobody raises. */
  behind: number;
  /** Acts after every opponent from the flop on. */
  inPosition: boolean;
  entered: boolean;
  /** Has chips in on this street. */
  invested: boolean;
  /** Who made the last bet before this street: this player, one still to act, or neither. */
  lead: 'own' | 'waiting' | 'none';
  headsUp: boolean;
  /** Present once they have bet or raised here, after the flop. */
  size?: 'small' | 'medium' | 'large';
}

export type MoveKind = 'fold' | 'passive' | 'raise';

/** A move, with the spot that it was made in. */
export interface SeenMove {
  seat: number;
  spot: Spot;
  board: number[];
  kind: MoveKind;
  /** Whether a bet or raise was far larger than the pot. */
  huge: boolean;
  /** Present if only two players were in the pot. `leader` is the seat that made the last bet of the street before. */
  headsUp?: { turn: PlayedTurn; seats: Both<number>; leader?: number };
}

/** What a player would face if it were their turn now. */
export function spotOf({ players, board, pot, price, raises, leader }: PublicHand, player: SeatInHand): Spot {
  const others = players.filter((other) => other.live && other !== player);
  const reach = Math.min(player.stack + player.bet, Math.max(...others.map(({ stack, bet }) => stack + bet)));
  const toCall = Math.max(0, Math.min(price, reach) - player.bet);
  const waiting = others.filter(({ acted, bet, stack }) => stack > 0 && (!acted || bet < price));
  return {
    street: Math.max(0, board.length - 2),
    raises,
    toCall,
    // What others have bet beyond this player's reach cannot be won.
    pot: others.reduce((left, { bet }) => left - Math.max(0, bet - reach), pot),
    stack: Math.max(0, reach - player.bet),
    // An opponent who is all-in for under 5% of the pot is not counted.
    opponents: Math.max(1, others.filter(({ stack, committed }) => stack > 0 || committed * 20 > pot).length),
    behind: waiting.length,
    inPosition: players.findLast(({ live }) => live) === player,
    entered: player.entered,
    invested: player.bet > 0,
    lead: leader === player ? 'own' : leader && waiting.includes(leader) ? 'waiting' : 'none',
    headsUp: players.length === 2,
  };
}

const inHundredths = (blinds: number) => Math.round(blinds * BIG_BLIND);

/** A player's turn as the baseline takes it. There is none unless just two are in, and this one has chips to lose. */
export function turnOf({ players, board, pot, raises }: PublicHand, player: SeatInHand): Turn | undefined {
  const live = players.filter((each) => each.live);
  if (live.length !== 2) return undefined;
  const place = live[0] === player ? 0 : 1;
  const other = live[1 - place];
  const reach = Math.min(...live.map(({ stack, bet }) => stack + bet));
  const stack = inHundredths(reach);
  const bets = forBoth((each) => inHundredths(Math.min(reach, live[each].bet)));
  if (bets[place] >= stack || bets[place] > bets[1 - place]) return undefined;
  const contested = inHundredths(pot - live[0].bet - live[1].bet) + bets[0] + bets[1];
  const closes = other.acted || bets[1 - place] === stack;
  return contested > 0 ? { player: place, pot: contested, bets, stack, board, raises, closes } : undefined;
}

/** What to keep of a move for the baseline, if it was made in a heads-up pot. */
function headsUpMove(
  hand: PublicHand,
  player: SeatInHand,
  kind: MoveKind,
  added: number,
): SeenMove['headsUp'] {
  const turn = turnOf(hand, player);
  if (!turn) return undefined;
  const live = hand.players.filter((each) => each.live);
  const called = Math.max(...turn.bets);
  const total =
    kind === 'fold'
      ? null
      : kind === 'raise'
        ? Math.min(turn.stack, inHundredths(player.bet + added))
        : called;
  return { turn: { ...turn, total }, seats: [live[0].seat, live[1].seat], leader: hand.leader?.seat };
}

/** The share of the pot that a call needs. */
export const potOddsOf = ({ toCall, pot }: Spot): number => toCall / (pot + toCall || 1);

/** Whether a player has yet to match the bet, and has chips to do it. The margin allows for floating-point error. */
export const owes = ({ price }: PublicHand, { stack, bet }: SeatInHand): boolean =>
  stack > 0 && bet < price - 1e-9;

/** Whether a bet or raise that adds these chips is far larger than the pot. */
export const isHuge = (spot: Spot, added: number): boolean =>
  added - spot.toCall > (spot.pot + spot.toCall) * (spot.street === 0 ? 3 : 1.3);

function sizeOf({ toCall, pot }: Spot, added: number): Spot['size'] {
  const share = (added - toCall) / (pot + toCall);
  const [small, medium] = SIZE_TOPS.post;
  return share <= small ? 'small' : share <= medium ? 'medium' : 'large';
}

/** Plays a move, in place. `added` is the chips that it puts in. */
function advance(hand: PublicHand, player: SeatInHand, kind: MoveKind, added: number): void {
  player.acted = true;
  player.live = kind !== 'fold';
  player.entered ||= added > 0;
  player.stack -= added;
  player.bet += added;
  player.committed += added;
  hand.pot += added;
  if (kind !== 'raise') return;
  hand.price = player.bet;
  hand.raises++;
  hand.aggressor = player;
}

/** A copy in which a move has been played. */
export function after(hand: PublicHand, player: SeatInHand, kind: MoveKind, added: number): PublicHand {
  const players = hand.players.map((other) => ({ ...other }));
  const copyOf = (player: SeatInHand | null) => player && players[hand.players.indexOf(player)];
  const next = { ...hand, players, aggressor: copyOf(hand.aggressor), leader: copyOf(hand.leader) };
  advance(next, copyOf(player)!, kind, added);
  return next;
}

/** What the shark reads a hand from. Chips are in the table's own units. */
export interface HandLog {
  log: readonly HandEvent[];
  button: number;
  bigBlind: number;
  /** By seat, the chips behind now. */
  stacks: readonly number[];
}

export const handLogOf = ({ log, button, bigBlind, seats }: TableView): HandLog => ({
  log,
  button: button ?? 0,
  bigBlind,
  stacks: seats.map((seat) => seat?.stack ?? 0),
});

/** Each seat's chips as the hand began. */
function startingStacks({ log, stacks }: HandLog): number[] {
  const started = [...stacks];
  followBets(log, stacks.length, (event, added) => {
    if (event.type !== 'street') started[event.seat] += event.type === 'award' ? -event.amount : added;
  });
  return started;
}

/** The hand as it now stands, and every move that led there. */
export function readHand(handLog: HandLog): { hand: PublicHand; moves: SeenMove[] } {
  const { log, button, bigBlind } = handLog;
  const stacks = startingStacks(handLog);
  const placeOf = (seat: number) => (seat - button - 1 + stacks.length) % stacks.length;
  const players = log
    .flatMap((event) => (event.type === 'deal' ? event.seat : []))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((seat) => ({
      seat,
      stack: stacks[seat] / bigBlind,
      bet: 0,
      committed: 0,
      live: true,
      acted: false,
      entered: false,
    }));
  const hand: PublicHand = { players, board: [], pot: 0, price: 1, raises: 0, aggressor: null, leader: null };
  const moves: SeenMove[] = [];

  for (const event of log) {
    if (event.type === 'street' && event.cards.length > 0) {
      Object.assign(hand, {
        board: [...hand.board, ...codesOf(event.cards)],
        price: 0,
        raises: 0,
        leader: hand.raises > 0 ? hand.aggressor : null,
      });
      for (const player of players) [player.bet, player.acted] = [0, false];
    }
    if (!('amount' in event) || event.type === 'award') continue;
    const player = players.find(({ seat }) => seat === event.seat)!;
    const amount = event.amount / bigBlind;
    if (event.type === 'action') {
      const kind = event.action === 'fold' ? 'fold' : isAggressive(event.action) ? 'raise' : 'passive';
      const added = chipsAdded({ action: event.action, amount }, player.bet);
      const spot = spotOf(hand, player);
      moves.push({
        seat: event.seat,
        spot: kind === 'raise' && spot.street > 0 ? { ...spot, size: sizeOf(spot, added) } : spot,
        board: hand.board,
        kind,
        huge: kind === 'raise' && isHuge(spot, Math.min(added, spot.stack)),
        headsUp: headsUpMove(hand, player, kind, added),
      });
      advance(hand, player, kind, added);
    } else {
      const paid = event.type === 'return' ? -amount : amount;
      player.stack -= paid;
      player.committed += paid;
      hand.pot += paid;
      if (event.type === 'post' && isLivePost(event.kind))
        hand.price = Math.max(hand.price, (player.bet += paid));
    }
    // Floating-point error must not leave an all-in player with a tiny stack.
    if (player.stack < 1e-9) player.stack = 0;
  }
  return { hand, moves };
}
