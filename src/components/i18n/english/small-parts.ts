/** The words of a card, the board, the pot and a tilt badge. They are apart so that each of those stays small when it is used alone. */
export const RANKS: Record<string, string> = { T: 'ten', J: 'jack', Q: 'queen', K: 'king', A: 'ace' };
const SUITS: Record<string, string> = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };

export const smallPartWords = {
  /** The language tag for numbers and for screen readers. */
  locale: 'en',
  /** Shown for a human who was given no name. */
  you: 'You',
  cardName: (rank: string, suit: string) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`,
  faceDown: 'Face-down card',
  board: 'Board',
  pot: 'Pot',
  mainPot: 'Main',
  sidePot: (number: number) => `Side ${number}`,
  bigBlinds: (amount: string) => `${amount} BB`,
  /** A strategy's own label is shown as it is, unless it is given a translation here. */
  tiltLabels: {} as Record<string, string>,
  tiltLevel: (level: number) => `Tilt level ${level} of 5`,
};
