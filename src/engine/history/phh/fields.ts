import { refuse } from '../../checks';
import { PokerError, quote } from '../../errors';
import type { PostKind } from '../../hand/types';
import type { Betting, Variant } from '../../variants';
import type { Script } from '../replay';

export type Fields = Record<string, unknown>;

const GAME_CODES: Record<string, [Variant, Betting]> = {
  NT: ['holdem', 'no-limit'],
  FT: ['holdem', 'fixed-limit'],
  NS: ['short-deck', 'no-limit'],
  PO: ['omaha', 'pot-limit'],
  PO5: ['omaha-5', 'pot-limit'],
  'FO/8': ['omaha-hi-lo', 'fixed-limit'],
  'PO/8': ['omaha-hi-lo', 'pot-limit'],
  'NO/8': ['omaha-hi-lo', 'no-limit'],
  F7S: ['stud', 'fixed-limit'],
  'F7S/8': ['stud-hi-lo', 'fixed-limit'],
  FR: ['razz', 'fixed-limit'],
};

const DRAW_GAMES: Record<string, string> = {
  N2L1D: 'deuce-to-seven single draw',
  F2L3D: 'deuce-to-seven triple draw',
  FB: 'badugi',
};

export function readGame(code: unknown): [Variant, Betting] {
  if (typeof code !== 'string') refuse('variant', 'a game code such as "NT"', code, 'invalid-history');
  const key = code.trim().toUpperCase();
  if (Object.hasOwn(GAME_CODES, key)) return GAME_CODES[key];
  const name = Object.hasOwn(DRAW_GAMES, key) ? ` (${DRAW_GAMES[key]})` : '';
  const known = Object.keys(GAME_CODES).join(', ');
  throw new PokerError(
    'unsupported-game',
    `The game ${quote(code)}${name} is unsupported. These are read: ${known}.`,
  );
}

export function readAmount(name: string, value: unknown): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= 0) return value;
  return refuse(name, 'an amount of 0 or more', value, 'invalid-history');
}

/** A field with one number for each player. */
export function readAmounts(fields: Fields, name: string, length?: number): number[] {
  const list = fields[name];
  const numbers =
    Array.isArray(list) && list.every((item) => typeof item === 'number' && !Number.isNaN(item));
  if (numbers && list.length === (length ?? list.length)) return list as number[];
  return refuse(name, `a list of ${length ?? 'some'} numbers, one for each player`, list, 'invalid-history');
}

/** The least power of ten that makes every amount a whole number of chips. Money gets at least cents. */
export function scaleFor(amounts: readonly number[]): number {
  for (const scale of [1, 100, 1000, 10_000, 1e6, 1e8]) {
    const whole = (amount: number) => Math.abs(amount * scale - Math.round(amount * scale)) < 1e-4;
    const kept = (amount: number) => amount === 0 || Math.round(amount * scale) !== 0;
    if (amounts.every((amount) => !Number.isFinite(amount) || (whole(amount) && kept(amount)))) return scale;
  }
  return refuse('Amounts', 'written with at most eight decimals', amounts, 'invalid-history');
}

/** Turns PHH's two arrays into forced bets. Heads-up they are written in reverse, the button's first. */
export function readPosts(antes: number[], blinds: number[], trimmed: boolean): Script['posts'] {
  const last = antes.length - 1;
  const playerAt = (index: number) => (last === 1 ? 1 - index : index);
  const posts: Script['posts'] = [];
  antes.forEach((amount, index) => {
    if (amount > 0) posts.push({ player: playerAt(index), kind: trimmed ? 'ante' : 'dead', amount });
  });

  const regular = [...blinds.keys()].filter((index) => blinds[index] > 0);
  const kindOf = (index: number): PostKind => {
    // A negative blind is one posted out of position by a player coming in.
    if (blinds[index] < 0) return 'missed-blind';
    if (regular.length === 1) return index === last && last > 1 ? 'button-blind' : 'big-blind';
    return index === regular[0] ? 'small-blind' : index === regular[1] ? 'big-blind' : 'straddle';
  };
  blinds.forEach((amount, index) => {
    if (amount !== 0) posts.push({ player: playerAt(index), kind: kindOf(index), amount: Math.abs(amount) });
  });
  return posts;
}
