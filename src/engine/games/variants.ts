/**
 * Every variant, as data that the dealer, the betting round and the showdown read.
 *
 * To add one, put its name in `Variant` and its row in `GAMES`, and name it in `components/i18n` and in each format
 * under `history/formats`. That is all, if the fields of `Game` can describe it. A new kind of rule needs a new
 * field, read in one of these places:
 * - how cards are dealt: `hand/deal.ts`
 * - who acts first: `hand/opener.ts`
 * - what makes a hand, and which hand wins: `evaluation/score.ts`
 * - what the bots think of a starting hand: `equity/analysis/starting-hands.ts`
 */
import { checkOneOf } from '../checks';

/** The games that the engine deals. */
export type Variant =
  'holdem' | 'short-deck' | 'omaha' | 'omaha-5' | 'omaha-hi-lo' | 'stud' | 'stud-hi-lo' | 'razz';

/** How large a bet may be. */
export type Betting = 'no-limit' | 'pot-limit' | 'fixed-limit';

/** A deal and the betting round that follows it. */
export type Street =
  'preflop' | 'flop' | 'turn' | 'river' | 'third' | 'fourth' | 'fifth' | 'sixth' | 'seventh';

/** The cards that one street brings: to each player face down, then face up, and to the board. */
export interface Deal {
  readonly street: Street;
  readonly down: number;
  readonly up: number;
  readonly board: number;
}

/** A variant as data. One betting round and one settlement read it. */
export interface Game {
  readonly maxSeats: number;
  readonly betting: Betting;
  /** The code of the lowest card in the deck. */
  readonly lowestCard: number;
  readonly deals: readonly Deal[];
  readonly holeCards: number;
  readonly boardCards: number;
  readonly ranking: 'high' | 'short-deck' | 'low';
  /** Whether a hand is exactly two hole cards and three from the board. */
  readonly twoFromHole: boolean;
  /** Whether the best eight-or-better low takes half of each pot. */
  readonly hiLo: boolean;
  /** Whether up-cards decide who opens, in place of a button and blinds. */
  readonly stud: boolean;
}

const flopGame = (holeCards: number, maxSeats: number, extra?: Partial<Game>): Game => ({
  maxSeats,
  betting: holeCards > 2 ? 'pot-limit' : 'no-limit',
  lowestCard: 0,
  deals: [
    { street: 'preflop', down: holeCards, up: 0, board: 0 },
    { street: 'flop', down: 0, up: 0, board: 3 },
    { street: 'turn', down: 0, up: 0, board: 1 },
    { street: 'river', down: 0, up: 0, board: 1 },
  ],
  holeCards,
  boardCards: 5,
  ranking: 'high',
  twoFromHole: holeCards > 2,
  hiLo: false,
  stud: false,
  ...extra,
});

const studGame = (extra?: Partial<Game>): Game => ({
  maxSeats: 8,
  betting: 'fixed-limit',
  lowestCard: 0,
  deals: [
    { street: 'third', down: 2, up: 1, board: 0 },
    { street: 'fourth', down: 0, up: 1, board: 0 },
    { street: 'fifth', down: 0, up: 1, board: 0 },
    { street: 'sixth', down: 0, up: 1, board: 0 },
    { street: 'seventh', down: 1, up: 0, board: 0 },
  ],
  holeCards: 7,
  boardCards: 0,
  ranking: 'high',
  twoFromHole: false,
  hiLo: false,
  stud: true,
  ...extra,
});

export const GAMES: Readonly<Record<Variant, Game>> = {
  holdem: /* @__PURE__ */ flopGame(2, 10),
  'short-deck': /* @__PURE__ */ flopGame(2, 9, { lowestCard: 16, ranking: 'short-deck' }),
  omaha: /* @__PURE__ */ flopGame(4, 9),
  'omaha-5': /* @__PURE__ */ flopGame(5, 8),
  'omaha-hi-lo': /* @__PURE__ */ flopGame(4, 9, { hiLo: true }),
  stud: /* @__PURE__ */ studGame(),
  'stud-hi-lo': /* @__PURE__ */ studGame({ hiLo: true }),
  razz: /* @__PURE__ */ studGame({ ranking: 'low' }),
};

export const VARIANTS = /* @__PURE__ */ Object.keys(GAMES) as Variant[];
export const STREETS: readonly Street[] = [
  'preflop',
  'flop',
  'turn',
  'river',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
];
export const BETTINGS: readonly Betting[] = ['no-limit', 'pot-limit', 'fixed-limit'];

export const checkVariant = (variant: unknown = 'holdem'): Variant =>
  checkOneOf('variant', variant, VARIANTS);

/** Whether a player's card at this position is dealt for all to see. */
export const isUpCard = (game: Game, position: number): boolean => game.stud && position >= 2 && position < 6;
