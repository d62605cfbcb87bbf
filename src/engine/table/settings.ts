import {
  checkBoolean,
  checkChips,
  checkInteger,
  checkNumber,
  checkObject,
  plainCopy,
  refuse,
} from '../checks';
import { GAMES } from '../games/variants';
import { resolveRules, type GameOptions, type Stakes } from '../hand/stakes';
import type { Rules } from '../hand/types';
import { checkDelay, type Delay } from './delay';

/** The decision timer. */
export interface TimerOptions {
  /** A bot's time for each turn: 5 to 30. Default 10. */
  seconds?: number;
  /** A human's time: no limit (the default), the same as the bots', or a number of seconds. */
  human?: 'none' | 'same' | number;
  /** Extra seconds that a human spends once the countdown ends. They are not given back. */
  timeBank?: number;
}

/** How a table plays. Stakes default to blinds of 5 and 10. */
export interface TableOptions extends GameOptions {
  /** The chips that a player sits down and rebuys with. Default: 100 big blinds. */
  stack?: number;
  timer?: TimerOptions;
  /** How long bots think. Default `'normal'`. */
  delay?: Delay;
  /** Scales all pacing but not the timer: 2 is twice as fast. Applies at once. Default 1. */
  speed?: number;
  /** With no human seated, bots take 3 to 8 seconds so that the game can be followed. Default true. */
  spectatorPacing?: boolean;
  /** Whether a human's beaten hand is mucked at showdown, until they choose for themselves. Applies at once. Default true. */
  autoMuck?: boolean;
  /** Whether a bot that busts buys in again. Default true. */
  autoRebuy?: boolean;
}

export const STAKE_NAMES = [
  'smallBlind',
  'bigBlind',
  'ante',
  'bigBlindAnte',
  'straddles',
  'buttonBlind',
  'bringIn',
  'smallBet',
  'bigBet',
] as const satisfies (keyof Stakes)[];

/** The options that change how fast a table plays and what it shows, and not the game itself. */
export const PACING_NAMES: readonly string[] = ['timer', 'delay', 'speed', 'spectatorPacing', 'autoMuck'];

export const OPTION_NAMES = [
  'variant',
  'betting',
  'cap',
  'tripsBeatStraight',
  ...STAKE_NAMES,
  'stack',
  'timer',
  'delay',
  'speed',
  'spectatorPacing',
  'autoMuck',
  'autoRebuy',
] as const satisfies (keyof TableOptions)[];

/** A table's options, checked and with their defaults. */
export interface Settings extends Required<Omit<TableOptions, keyof GameOptions | 'timer'>> {
  /** The options as they were given, so that a later change derives its defaults afresh. */
  readonly options: TableOptions;
  readonly rules: Rules;
  readonly stakes: Stakes;
  readonly timer: Required<TimerOptions>;
}

function resolveTimer(timer: TimerOptions): Required<TimerOptions> {
  checkObject('timer', timer, ['seconds', 'human', 'timeBank']);
  const { seconds = 10, human = 'none', timeBank = 0 } = timer;
  if (typeof human === 'number') checkInteger('timer.human', human, 1, 3600);
  else if (human !== 'none' && human !== 'same')
    refuse('timer.human', 'none, same or a number of seconds', human);
  return {
    seconds: checkInteger('timer.seconds', seconds, 5, 30),
    human,
    timeBank: checkInteger('timer.timeBank', timeBank, 0, 3600),
  };
}

function defaultBigBlind({ bigBlind, smallBet, smallBlind }: TableOptions): number {
  return bigBlind ?? smallBet ?? (smallBlind ? checkChips('smallBlind', smallBlind) * 2 : 10);
}

export function resolveSettings(given: TableOptions): Settings {
  const rules = resolveRules({ ...given, bigBlind: defaultBigBlind(given) });
  const settings = {
    rules,
    stakes: {
      // Without antes a stud pot would hold nothing to play for.
      ante: given.ante ?? (GAMES[rules.variant].stud ? Math.ceil(rules.smallBet / 10) : 0),
      bigBlindAnte: given.bigBlindAnte ?? 0,
      buttonBlind: given.buttonBlind ?? 0,
      straddles: [...(given.straddles ?? [])],
    },
    stack: checkChips('stack', given.stack ?? rules.bigBlind * 100, 1),
    timer: resolveTimer(given.timer ?? {}),
    delay: checkDelay('delay', given.delay ?? 'normal'),
    speed: checkNumber('speed', given.speed ?? 1, 0.1, 100),
    spectatorPacing: checkBoolean('spectatorPacing', given.spectatorPacing ?? true),
    autoMuck: checkBoolean('autoMuck', given.autoMuck ?? true),
    autoRebuy: checkBoolean('autoRebuy', given.autoRebuy ?? true),
  };
  const options = plainCopy('The options', pickOptions(given));
  return { ...settings, options };
}

/** The table options among an object's fields. One that is present but `undefined` asks for its default. */
export const pickOptions = (source: TableOptions): TableOptions =>
  Object.fromEntries(OPTION_NAMES.filter((name) => name in source).map((name) => [name, source[name]]));
