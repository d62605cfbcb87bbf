/** A card has two forms: text such as `'As'` in states and views, and a code from 0 to 51 where speed matters. */
import { PokerError, quote } from '../errors';

type Rank = '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K' | 'A';
type Suit = 'c' | 'd' | 'h' | 's';

/** A rank and a suit, as in `'As'` or `'Td'`. */
export type Card = `${Rank}${Suit}`;

/** A card, or `null` for one that is face down to this viewer or missing from a record. */
export type MaybeCard = Card | null;

export const RANKS = '23456789TJQKA';
const SUITS = 'cdhs';

/** Every card, at the index of its code. */
export const DECK: readonly Card[] = /* @__PURE__ */ Array.from(
  { length: 52 },
  (_, code) => (RANKS[code >> 2] + SUITS[code & 3]) as Card,
);

/** Reads a two-letter card to its code, and any other two letters to something negative. */
export const codeOf: (card: string) => number = /* @__PURE__ */ (() => {
  const table = (letters: string, step: number) =>
    Int8Array.from({ length: 128 }, (_, char) => {
      const index = letters.indexOf(String.fromCharCode(char));
      return index < 0 ? -64 : index * step;
    });
  const ranks = table(RANKS, 4);
  const suits = table(SUITS, 1);
  return (card) => {
    const rank = card.charCodeAt(0);
    const suit = card.charCodeAt(1);
    return (rank | suit) < 128 ? ranks[rank] + suits[suit] : -1;
  };
})();

export function codesOf(cards: readonly Card[]): number[] {
  const codes = new Array<number>(cards.length);
  for (let i = 0; i < cards.length; i++) codes[i] = codeOf(cards[i]);
  return codes;
}

export const isCard = (value: unknown): value is Card =>
  typeof value === 'string' && value.length === 2 && codeOf(value) >= 0;

/** A code's rank as players count it: 2 to 14, the ace highest. */
export const rankOf = (code: number): number => (code >> 2) + 2;

/** A code's rank in a low hand: 1 to 13, the ace lowest. */
export const lowRankOf = (code: number): number => (code >= 48 ? 1 : rankOf(code));

export const countSuit = (codes: readonly number[], suit: number): number =>
  codes.reduce((count, code) => count + +((code & 3) === suit), 0);

export function isKnown(cards: readonly MaybeCard[]): cards is readonly Card[] {
  for (let i = 0; i < cards.length; i++) if (cards[i] === null) return false;
  return true;
}

export const knownCards = (cards: readonly MaybeCard[]): Card[] => cards.filter((card) => card !== null);

function refuseCard(code: number, lowestCard: number): never {
  const card = quote(DECK[code]);
  if (code < lowestCard)
    throw new PokerError('invalid-card', `The card ${card} is not in a short deck: 6 to ace.`);
  throw new PokerError('duplicate-card', `The card ${card} appears twice; a deck has one.`);
}

/** Refuses a card that appears twice in one or two lists, or that lies below the game's lowest. */
export function checkDistinct(codes: readonly number[], lowestCard = 0, more?: readonly number[]): void {
  let low = 0;
  let high = 0;
  for (let i = 0, count = codes.length + (more?.length ?? 0); i < count; i++) {
    const code = i < codes.length ? codes[i] : more![i - codes.length];
    const highBit = (code >> 5) << code;
    const lowBit = (1 << code) ^ highBit;
    if ((low & lowBit) | (high & highBit) || code < lowestCard) refuseCard(code, lowestCard);
    low |= lowBit;
    high |= highBit;
  }
}
