import { PokerError, quote } from '../errors';

type Rank = '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K' | 'A';
type Suit = 'c' | 'd' | 'h' | 's';

/** A rank and a suit, as in `'As'` or `'Td'`. */
export type Card = `${Rank}${Suit}`;

/** A card, or `null` for one that is face down to this viewer or missing from a record. */
export type MaybeCard = Card | null;

export const RANKS = '23456789TJQKA';
export const SUITS = 'cdhs';

/** Every card, at the index of its code. */
export const DECK: readonly Card[] = /* @__PURE__ */ Array.from(
  { length: 52 },
  (_, code) => (RANKS[code >> 2] + SUITS[code & 3]) as Card,
);

/** By character code, what a rank or suit letter adds to a card's code. */
const LETTER_VALUES = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, char) => {
  const letter = String.fromCharCode(char);
  return Math.max(RANKS.indexOf(letter) * 4, SUITS.indexOf(letter));
});

/** The code of a card that is known to be well formed. */
export const codeOf = (card: Card): number =>
  LETTER_VALUES[card.charCodeAt(0)] + LETTER_VALUES[card.charCodeAt(1)];

export function codesOf(cards: readonly Card[]): number[] {
  const codes: number[] = [];
  for (let i = 0; i < cards.length; i++) codes.push(codeOf(cards[i]));
  return codes;
}

export const isCard = (value: unknown): value is Card =>
  typeof value === 'string' && DECK[codeOf(value as Card)] === value;

/** A code's rank as players count it: 2 to 14, the ace highest. */
export const rankOf = (code: number): number => (code >> 2) + 2;

/** A code's rank in a low hand: 1 to 13, the ace lowest. */
export const lowRankOf = (code: number): number => (code >= 48 ? 1 : rankOf(code));

export const knownCards = (cards: readonly MaybeCard[]): Card[] => cards.filter((card) => card !== null);

/** Refuses a card that appears twice, or that lies below the game's lowest. */
export function checkDistinct(codes: readonly number[], lowestCard = 0): void {
  let low = 0;
  let high = 0;
  for (const code of codes) {
    const bit = 1 << (code & 31);
    if ((code < 32 ? low : high) & bit) {
      throw new PokerError('duplicate-card', `The card ${quote(DECK[code])} appears twice; a deck has one.`);
    }
    if (code < lowestCard) {
      throw new PokerError('invalid-card', `The card ${quote(DECK[code])} is not in a short deck: 6 to ace.`);
    }
    if (code < 32) low |= bit;
    else high |= bit;
  }
}
