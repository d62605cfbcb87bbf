export { PokerError, type PokerErrorCode } from './errors';
export { createRng, type Rng } from './rng';
export type { Betting, Street, Variant } from './variants';

export type { Card, MaybeCard } from './cards/card';
export { cardCode, parseCards, type CardsInput } from './cards/parse';

export { evaluateHand, type EvaluateOptions, type Evaluation, type MadeHand } from './evaluation/evaluate';
export { rank7 } from './evaluation/lookup';
export type { HandCategory } from './evaluation/value';

export { legalMoves } from './hand/legal';
export { applyMove } from './hand/move';
export type { PresetCards } from './hand/shuffle';
export type { GameOptions, Stakes } from './hand/stakes';
export { startHand, type HandOptions } from './hand/start';
export type { Action, Hand, HandEvent, LegalMoves, Move } from './hand/types';

export { parseHandHistory, type ParsedHistory } from './history/parse';
export type { HandRecord } from './history/record';
export { replayHand } from './history/replay';
export type { HistoryProblem } from './history/text';
