/**
 * A step copies the hand once, changes the copy and returns it. The copies are written field by field because
 * that keeps one object shape, which is several times faster than a spread.
 */
import type { ActionEvent, Hand, HandEvent, HandPlayer } from './types';

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

export type DraftPlayer = Mutable<HandPlayer>;

/** A hand's private copy. It shares its players and log with the original until `ownPlayer` or `ownAll`. */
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
    log: hand.log as HandEvent[],
    recent: hand.recent,
  };
}

/** Gives a draft its own copy of one player, which may then be changed. */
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

export const NO_ACTIONS: readonly ActionEvent[] = [];

export function addAction(draft: Draft, event: ActionEvent): void {
  const { recent } = draft;
  // Copied by hand, because this runs on every move and a spread is slower.
  const longer = new Array<ActionEvent>(recent.length + 1);
  for (let i = 0; i < recent.length; i++) longer[i] = recent[i];
  longer[recent.length] = event;
  draft.recent = longer;
}

/** Gives a draft a log of its own, with the recent actions in it. */
export function ownLog(draft: Draft): Draft {
  draft.log = draft.log.slice();
  for (const action of draft.recent) draft.log.push(action);
  draft.recent = NO_ACTIONS;
  return draft;
}

/** Readies a draft for the dealer, who may change any player with cards or a bet, and add any number of events. */
export function ownAll(draft: Draft): Draft {
  ownLog(draft);
  for (let seat = 0; seat < draft.players.length; seat++) {
    const { folded, bet } = draft.players[seat];
    if (!folded || bet > 0) ownPlayer(draft, seat);
  }
  return draft;
}

/** Moves chips from a player's stack to the bet in front of them. */
export function wager(player: DraftPlayer, chips: number): void {
  player.stack -= chips;
  player.bet += chips;
  player.committed += chips;
}
