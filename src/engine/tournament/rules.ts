import { checkInteger, checkList, refuse } from '../checks';
import { checkStack } from '../table/seating';

/** How a tournament is played and scored. */
export interface TournamentOptions {
  /** Sent to HTTP bots. Default `'tournament'`. */
  id?: string;
  /** Everyone's chips at the start of each game. Default 500. */
  buyIn?: number;
  /** The ladder. The big blind is double, and the last level repeats. By default it rises from 5 to 2,000. */
  smallBlinds?: readonly number[];
  /** Orbits of the button at each level. Default 1. */
  smallBlindsPeriod?: number;
  /** From this hand of each game, everyone antes a tenth of the big blind. Default: never. */
  anteFromHand?: number;
  /** The last game's number, or `Infinity` to play until `quit`. By default one game is played. */
  maxGames?: number;
  /** Points by finishing place; places beyond the list get none. Default: one for each player outlasted. */
  points?: readonly number[];
  /** The first game's number. Default 1. */
  firstGame?: number;
  /** @deprecated Use `firstGame`. */
  recoveryId?: number;
}

/** The options, checked and with their defaults. `null` stands for never, which JSON cannot write as Infinity. */
export interface TournamentRules extends Required<
  Omit<TournamentOptions, 'anteFromHand' | 'maxGames' | 'recoveryId'>
> {
  anteFromHand: number | null;
  maxGames: number | null;
}

const LADDER = [5, 10, 15, 25, 50, 75, 100, 150, 200, 300, 500, 750, 1000, 1500, 2000];
const MOST = 1_000_000_000;

function checkLadder(ladder: readonly number[]): number[] {
  checkList('smallBlinds', ladder);
  if (ladder.length === 0) refuse('smallBlinds', 'a ladder with at least one level', ladder);
  return Array.from(ladder, (blind, i) => checkStack(`smallBlinds[${i}]`, blind, 1));
}

function checkPoints(points: readonly number[]): number[] {
  checkList('points', points);
  return Array.from(points, (value, i) =>
    Number.isFinite(value) ? value : refuse(`points[${i}]`, 'a number', value),
  );
}

function checkFirstGame({ firstGame, recoveryId }: TournamentOptions): number {
  if (firstGame === undefined) return checkInteger('recoveryId', recoveryId ?? 1, 1, MOST);
  if (recoveryId !== undefined && recoveryId !== firstGame)
    refuse(
      'recoveryId',
      `left out, or the same as firstGame (${firstGame}), which is its new name`,
      recoveryId,
    );
  return checkInteger('firstGame', firstGame ?? 1, 1, MOST);
}

export function resolveTournament(options: TournamentOptions, players: number): TournamentRules {
  const { id = 'tournament', anteFromHand, maxGames, points } = options;
  if (typeof id !== 'string' || id === '') refuse('id', 'a string that is not empty', id);
  const firstGame = checkFirstGame(options);
  return {
    id,
    buyIn: checkStack('buyIn', options.buyIn ?? 500, 1),
    smallBlinds: checkLadder(options.smallBlinds ?? LADDER),
    smallBlindsPeriod: checkInteger('smallBlindsPeriod', options.smallBlindsPeriod ?? 1, 1, MOST),
    anteFromHand: anteFromHand === undefined ? null : checkInteger('anteFromHand', anteFromHand, 1, MOST),
    maxGames: maxGames === Infinity ? null : checkInteger('maxGames', maxGames ?? firstGame, firstGame, MOST),
    points: checkPoints(points ?? Array.from({ length: players }, (_, place) => players - place - 1)),
    firstGame,
  };
}

/** The forced bets of one hand. */
export interface BlindLevel {
  /** From 1. */
  level: number;
  smallBlind: number;
  bigBlind: number;
  ante: number;
}

export function levelAt(rules: TournamentRules, orbits: number, hand: number): BlindLevel {
  const level = Math.min(rules.smallBlinds.length, Math.floor(orbits / rules.smallBlindsPeriod) + 1);
  const smallBlind = rules.smallBlinds[level - 1];
  const ante = hand >= (rules.anteFromHand ?? Infinity) ? Math.ceil(smallBlind / 5) : 0;
  return { level, smallBlind, bigBlind: smallBlind * 2, ante };
}
