/**
 * A step copies the hand once, changes the copy and returns it. The copies are written field by field because
 * that keeps one object shape, which is several times faster than a spread.
 */
import type { Hand, HandEvent, HandPlayer } from './types';

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

export type DraftPlayer = Mutable<HandPlayer>;

/** A hand's private copy. Its players may be changed only after `ownPlayer` or `ownPlayers`. */
export interface Draft extends Mutable<Hand> {
  players: DraftPlayer[];
  log: HandEvent[];
}

export function draftOf(hand: Hand): Draft {
  return {
    setup: hand.setup,
    deck: hand.deck,
    players: hand.players.slice(),
    board: hand.board,
    pots: hand.pots,
    street: hand.street,
    dealt: hand.dealt,
    phase: hand.phase,
    toAct: hand.toAct,
    currentBet: hand.currentBet,
    fullBet: hand.fullBet,
    raiseSize: hand.raiseSize,
    betCount: hand.betCount,
    showsFirst: hand.showsFirst,
    dead: hand.dead,
    log: hand.log.slice(),
  };
}

export function ownPlayer(draft: Draft, seat: number): DraftPlayer {
  const player = draft.players[seat];
  return (draft.players[seat] = {
    stack: player.stack,
    bet: player.bet,
    committed: player.committed,
    cards: player.cards,
    folded: player.folded,
    acted: player.acted,
    shown: player.shown,
    mucked: player.mucked,
  });
}

export function ownPlayers(draft: Draft): Draft {
  for (let seat = 0; seat < draft.players.length; seat++) ownPlayer(draft, seat);
  return draft;
}

/** Moves chips from a player's stack to the bet in front of them. */
export function wager(player: DraftPlayer, chips: number): void {
  player.stack -= chips;
  player.bet += chips;
  player.committed += chips;
}
