import type { Card } from '../cards/card';
import type { Evaluation } from '../evaluation/evaluate';
import type { LegalMoves, Move } from '../hand/types';
import type { Rng } from '../rng';
import type { TableView } from '../table/view';
import type { Street, Variant } from '../variants';

/** What a bot knows on its turn. A table fills in every field; a test needs only the first ten. */
export interface GameContext<Memory = unknown> {
  holeCards: readonly Card[];
  communityCards: readonly Card[];
  /** Every chip in the middle, this street's bets included. */
  potSize: number;
  amountToCall: number;
  stack: number;
  bigBlind: number;
  /** Players who have not folded, this one included. */
  activePlayers: number;
  /** 0 is left of the button, and `totalPlayers - 1` is on it. */
  position: number;
  /** Players dealt in. */
  totalPlayers: number;
  round: Street;
  variant?: Variant;
  tripsBeatStraight?: boolean;
  legal?: LegalMoves;
  /** Draw all chance from this, and seeded games replay. */
  rng?: Rng;
  memory?: Memory;
  /** Aborts when an answer is no longer wanted. */
  signal?: AbortSignal;
  /** The table as this seat sees it, with the hand's public actions. */
  view?: TableView;
}

/** A context with nothing left to default. */
export type TableContext<Memory = unknown> = GameContext<Memory> &
  Required<Pick<GameContext, 'variant' | 'legal' | 'rng'>>;

/** The five tiers of starting hands. */
export type PreflopCategory = 'premium' | 'strong' | 'moderate' | 'weak' | 'trash';

/** A way for a hand to improve. */
export interface Draw {
  type: 'flush' | 'open-ended' | 'gutshot' | 'wrap' | 'low';
  /** Unseen cards that complete it. */
  outs: number;
  /** Whether it would be the best of its kind. */
  nut: boolean;
}

/** What a board makes possible. */
export interface BoardTexture {
  paired: boolean;
  flushPossible: boolean;
  straightPossible: boolean;
  /** From 0, a dry board, to 1, one that is full of draws. */
  wetness: number;
}

/** What the cards are worth, worked out for a strategy before it decides. */
export interface HandAnalysis {
  /** From 0 to 1. On the first street, the share of starting hands that are worse; later, by the made hand. */
  strength: number;
  preflopCategory: PreflopCategory;
  madeHand: Evaluation;
  /** The made hand, kickers aside, is the board's and so everyone's. */
  onBoard: boolean;
  /** No holding beats this one as the cards lie. */
  nuts: boolean;
  /** The share of an opponent's holdings that it beats now, a tie counting half. In Omaha and stud, its equity. */
  ahead: number;
  /** After the first street, the estimated share of the pot against one random hand; before, the strength. */
  equity: number;
  draws: Draw[];
  /** Unseen cards that complete a straight or a flush, each counted once. */
  outs: number;
  texture: BoardTexture;
  /** The equity that a call needs: call / (pot + call). */
  potOdds: number;
}

/** Why a bot did what it did. */
export interface Thought {
  /** From 0 to 1. */
  confidence?: number;
  /** A sentence for a HUD. */
  reasoning?: string;
  /** The figures behind it, as plain data. */
  details?: Record<string, unknown>;
}

/** A strategy's answer. The table makes the move legal. */
export interface BotDecision<Memory = unknown> extends Move, Thought {
  /** Replaces the bot's memory. */
  memory?: Memory;
}

/** How a hand went for one player. */
export interface HandResult {
  stack: number;
  /** Chips won less chips lost. A rebuy is no part of it. */
  net: number;
  /** All the chips that were awarded. */
  potSize: number;
  bigBlind: number;
  /** The player put chips in by choice, or went to the showdown. */
  played: boolean;
  showdown: boolean;
}

/** What a bot is told when a hand ends. */
export interface HandSummary extends HandResult {
  view: TableView;
}

/** What the table shows of a bot's temper. */
export interface BotStatus {
  /** From 0 to 5. */
  tilt: number;
  label: string;
}

/** A bot's own rhythm, within the table's delay profile. */
export interface BotTiming {
  /** Above 1 is slower than most, below 1 quicker. */
  pace?: number;
  /** Tells: a further pace for each kind of move. A check counts as a call, a bet as a raise. */
  fold?: number;
  call?: number;
  raise?: number;
  /** The same rhythm whatever the cards: no moods, no long think, no longer over hard decisions. */
  steady?: boolean;
  /** The chance of letting a turn time out. */
  lapse?: number;
}

/** A bot. Write one and seat it; there is nothing to register. */
export interface Strategy<Memory = unknown> {
  /** Also its id in a saved table. */
  name: string;
  decide(
    context: GameContext<Memory>,
    analysis: HandAnalysis,
  ): BotDecision<Memory> | Promise<BotDecision<Memory>>;
  /** Plain data that the table keeps for each player who uses this strategy. */
  initialMemory?: Memory;
  /** Returns the memory to keep. */
  onHandEnd?(memory: Memory, summary: HandSummary): Memory | void;
  /** The move to make when time runs out or `decide` fails. Default: check, else fold. */
  onTimeout?(context: GameContext<Memory>): Move;
  timing?: BotTiming;
  status?(memory: Memory): BotStatus;
  /** Plays in its place while only two are seated. */
  headsUp?: Strategy<Memory>;
  /** The game to assume for a context that names none. */
  variant?: Variant;
}

/** A strategy that answers at once, as all the built-in ones do. */
export interface SyncStrategy<Memory = unknown> extends Strategy<Memory> {
  decide(context: GameContext<Memory>, analysis: HandAnalysis): BotDecision<Memory>;
}
