/** React keys that change with each hand, street or turn. They include the cards, because every posed view is hand 1, turn 1. */
import type { TableView } from '../../engine/table/view';

/** It changes with each hand, also where each game of a tournament counts from 1. */
export const handKey = ({ tournament, handNumber }: TableView): string => `${tournament?.game}-${handNumber}`;

export function streetKey(view: TableView): string {
  const own = view.seats[view.viewerSeat ?? -1];
  return [handKey(view), view.street, view.board, view.viewerSeat, own?.cards].join(' ');
}

export function turnKey(view: TableView): string {
  const { turnId, log, pot, legal } = view;
  return [streetKey(view), turnId, log.length, pot, JSON.stringify(legal)].join(' ');
}

/** It changes whenever a price on a host's own control could have changed. */
export const pricesKey = ({ legal, turnId, currentBet }: TableView): string =>
  [legal && turnId, legal?.call, currentBet].join(' ');
