/** A hand as the shark reads it: who is in, with what, and the spot in which each of them made each move. */
import { chipsAdded, followBets, isLivePost } from '../../hand/street-bets';
import { codesOf } from '../../cards/card';
import { isAggressive } from '../../hand/move';
import type { HandEvent } from '../../hand/types';

/** One seat, part way through a hand. Chips are in big blinds. */
export interface Stance {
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

/** The betting at one moment. `players` are in the order that they act after the flop. */
export interface Scene {
  players: Stance[];
  board: number[];
  /** With the bets of this street. */
  pot: number;
  price: number;
  /** Bets and raises on this street. */
  raises: number;
  /** Who bet or raised last, in this hand and before this street. */
  aggressor: Stance | null;
  leader: Stance | null;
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
}

export type Kind = 'fold' | 'passive' | 'raise';

/** A move, with the spot that it was made in. */
export interface Step {
  seat: number;
  spot: Spot;
  board: number[];
  kind: Kind;
  /** Whether a bet or raise was far larger than the pot. */
  huge: boolean;
}

export function spotOf({ players, board, pot, price, raises, leader }: Scene, player: Stance): Spot {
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
    // One who is all-in for a sliver of the pot changes nobody's play.
    opponents: Math.max(1, others.filter(({ stack, committed }) => stack > 0 || committed * 20 > pot).length),
    behind: waiting.length,
    inPosition: players.findLast(({ live }) => live) === player,
    entered: player.entered,
    invested: player.bet > 0,
    lead: leader === player ? 'own' : leader && waiting.includes(leader) ? 'waiting' : 'none',
    headsUp: players.length === 2,
  };
}

/** The share of the pot that a call needs. */
export const potOddsOf = ({ toCall, pot }: Spot): number => toCall / (pot + toCall || 1);

/** Whether a player has yet to match the bet, and has chips to do it. Sums of fractions leave crumbs, which are no debt. */
export const owes = ({ price }: Scene, { stack, bet }: Stance): boolean => stack > 0 && bet < price - 1e-9;

export const isHuge = (spot: Spot, added: number): boolean =>
  added - spot.toCall > (spot.pot + spot.toCall) * (spot.street === 0 ? 3 : 1.3);

/** Plays a move, in place. `added` is the chips that it puts in. */
function advance(scene: Scene, player: Stance, kind: Kind, added: number): void {
  player.acted = true;
  player.live = kind !== 'fold';
  player.entered ||= added > 0;
  player.stack -= added;
  player.bet += added;
  player.committed += added;
  scene.pot += added;
  if (kind !== 'raise') return;
  scene.price = player.bet;
  scene.raises++;
  scene.aggressor = player;
}

/** A copy in which a move has been played. */
export function after(scene: Scene, player: Stance, kind: Kind, added: number): Scene {
  const players = scene.players.map((other) => ({ ...other }));
  const twin = (stance: Stance | null) => stance && players[scene.players.indexOf(stance)];
  const next = { ...scene, players, aggressor: twin(scene.aggressor), leader: twin(scene.leader) };
  advance(next, twin(player)!, kind, added);
  return next;
}

/** The public side of a hand. */
export interface Account {
  log: readonly HandEvent[];
  button: number;
  bigBlind: number;
  /** By seat, the chips behind now. */
  stacks: readonly number[];
}

/** Each seat's chips as the hand began. */
function startingStacks({ log, stacks }: Account): number[] {
  const started = [...stacks];
  followBets(log, stacks.length, (event, added) => {
    if (event.type !== 'street') started[event.seat] += event.type === 'award' ? -event.amount : added;
  });
  return started;
}

export function readHand(account: Account): { scene: Scene; steps: Step[] } {
  const { log, button, bigBlind } = account;
  const stacks = startingStacks(account);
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
  const scene: Scene = { players, board: [], pot: 0, price: 1, raises: 0, aggressor: null, leader: null };
  const steps: Step[] = [];

  for (const event of log) {
    if (event.type === 'street' && event.cards.length > 0) {
      Object.assign(scene, {
        board: [...scene.board, ...codesOf(event.cards)],
        price: 0,
        raises: 0,
        leader: scene.raises > 0 ? scene.aggressor : null,
      });
      for (const player of players) [player.bet, player.acted] = [0, false];
    }
    if (!('amount' in event) || event.type === 'award') continue;
    const player = players.find(({ seat }) => seat === event.seat)!;
    const amount = event.amount / bigBlind;
    if (event.type === 'action') {
      const kind = event.action === 'fold' ? 'fold' : isAggressive(event.action) ? 'raise' : 'passive';
      const added = chipsAdded({ action: event.action, amount }, player.bet);
      const spot = spotOf(scene, player);
      steps.push({
        seat: event.seat,
        spot,
        board: scene.board,
        kind,
        huge: kind === 'raise' && isHuge(spot, Math.min(added, spot.stack)),
      });
      advance(scene, player, kind, added);
    } else {
      const paid = event.type === 'return' ? -amount : amount;
      player.stack -= paid;
      player.committed += paid;
      scene.pot += paid;
      if (event.type === 'post' && isLivePost(event.kind))
        scene.price = Math.max(scene.price, (player.bet += paid));
    }
    // Sums of fractions leave crumbs, which must not pass for a stack.
    if (player.stack < 1e-9) player.stack = 0;
  }
  return { scene, steps };
}
