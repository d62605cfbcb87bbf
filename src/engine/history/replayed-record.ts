/** A record as its writers need it: replayed, and with the figures that only a replay knows. */
import { isAggressive } from '../hand/move';
import type { Hand, HandEvent } from '../hand/types';
import { GAMES } from '../games/variants';
import type { HandRecord } from './record';
import { replayHand } from './replay';

/** An event, with the chips that it added and the bet that it faced. */
export type Beat = HandEvent & { added: number; faced: number; allIn: boolean };

export interface ReplayedRecord {
  record: HandRecord;
  last: Hand;
  beats: Beat[];
  /** Each player's seat, from 1, in an order that agrees with the order of play. */
  seats: number[];
  /** Everything that was bet and called. */
  pot: number;
}

function seatsOf({ players }: HandRecord): number[] {
  const seats = players.map(({ seat }) => seat + 1);
  const wraps = seats.filter((seat, i) => seat <= seats.at(i - 1)!).length;
  return wraps === 1 && seats.every((seat) => Number.isInteger(seat) && seat >= 1 && seat <= 10)
    ? seats
    : seats.map((_, i) => i + 1);
}

export function replayRecord(record: HandRecord): ReplayedRecord {
  const last = replayHand(record).at(-1)!;
  const stacks = [...last.setup.stacks];
  let bets = stacks.map(() => 0);
  const beats = last.log.map((event): Beat => {
    if (event.type === 'street' && event.street !== GAMES[record.variant].deals[0].street)
      bets = bets.map(() => 0);
    const faced = Math.max(...bets);
    if (event.type !== 'post' && event.type !== 'action') return { ...event, added: 0, faced, allIn: false };
    const added =
      event.type === 'action' && isAggressive(event.action) ? event.amount - bets[event.seat] : event.amount;
    if (event.type === 'action' || (event.kind !== 'ante' && event.kind !== 'dead'))
      bets[event.seat] += added;
    stacks[event.seat] -= added;
    return { ...event, added, faced, allIn: added > 0 && stacks[event.seat] === 0 };
  });
  const pot = last.players.reduce((sum, { committed }) => sum + committed, last.dead);
  return { record, last, beats, seats: seatsOf(record), pot };
}

/** Players whose down cards are known though they never reached a showdown, and the hero: a site lists these as dealt. */
export function isDealtOpenly({ record, last }: ReplayedRecord, player: number): boolean {
  const { cards, shown, mucked } = last.players[player];
  const first = cards.slice(0, GAMES[record.variant].deals[0].down);
  return first.length > 0 && !first.includes(null) && (player === record.hero || !(shown || mucked));
}

/** Makes names unique, as formats that know a player by name alone need them. */
export function uniqueNames(names: readonly string[]): string[] {
  const used = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let n = 2; used.has(unique); n++) unique = `${name} ${n}`;
    used.add(unique);
    return unique;
  });
}
