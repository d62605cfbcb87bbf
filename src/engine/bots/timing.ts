import { checkNumber, isObject, refuse } from '../checks';
import { isAggressive } from '../hand/move';
import type { Action } from '../hand/types';
import type { Rng } from '../rng';
import { isLastStreet } from './analysis';
import type { BotTiming, GameContext, HandResult } from './strategy';

/** How long bots think: a profile, or a range in milliseconds that defaults to 500 and 3,000. */
export type Delay = 'instant' | 'fast' | 'normal' | 'slow' | 'adaptive' | { min?: number; max?: number };

/** How a recent big pot colours a bot's timing. */
export type Mood = 'neutral' | 'confident' | 'tilted';

type Complexity = 'trivial' | 'easy' | 'moderate' | 'complex' | 'critical';

/** `weight` is how much the difficulty of a decision counts. */
const PROFILES = {
  fast: { min: 100, max: 500, weight: 0.4 },
  normal: { min: 500, max: 3000, weight: 0.7 },
  slow: { min: 1000, max: 5000, weight: 0.7 },
  adaptive: { min: 300, max: 4000, weight: 1.5 },
};

const COMPLEXITY_PACE: Record<Complexity, number> = {
  trivial: 0.5,
  easy: 0.7,
  moderate: 1,
  complex: 1.5,
  critical: 2.2,
};

/** `spread` is how much of the range a bot's times wander over. */
const MOODS: Record<Mood, { pace: number; spread: number }> = {
  neutral: { pace: 1, spread: 0.7 },
  confident: { pace: 0.85, spread: 0.45 },
  tilted: { pace: 0.6, spread: 1 },
};
const STEADY = { pace: 1, spread: 0.2 };

const BLUFF_STRENGTH = 0.35;
const LONG_THINK_CHANCE = 0.15;
const BIG_POT_BLINDS = 20;
const MOOD_HANDS = 8;
/** Every delay ends at least this long before the timer does. */
const MARGIN = 300;

export function checkDelay(name: string, delay: Delay): Delay {
  if (isObject(delay)) {
    const { min: usualMin, max: usualMax } = PROFILES.normal;
    const max = delay.max === undefined ? undefined : checkNumber(`${name}.max`, delay.max, 0, 600_000);
    const min = checkNumber(
      `${name}.min`,
      delay.min ?? Math.min(usualMin, max ?? usualMin),
      0,
      max ?? 600_000,
    );
    return { min, max: max ?? Math.max(min, usualMax) };
  }
  if (delay === 'instant' || Object.hasOwn(PROFILES, delay)) return delay;
  return refuse(name, `one of instant, ${Object.keys(PROFILES).join(', ')}, or { min, max }`, delay);
}

export function complexityOf(context: GameContext, strength: number): Complexity {
  const { potSize, stack, amountToCall } = context;
  if (potSize > stack / 2) return 'critical';
  if ((isLastStreet(context) && amountToCall > 0) || (strength >= 0.4 && strength <= 0.6)) return 'complex';
  if (amountToCall === 0) return 'trivial';
  return strength < 0.3 || strength > 0.8 ? 'easy' : 'moderate';
}

export interface Thinking {
  delay: Delay;
  speed: number;
  /** The turn's length in milliseconds. */
  limit: number;
  /** Whether to slow down for spectators. */
  floor: boolean;
  mood: Mood;
  timing: BotTiming | undefined;
  context: GameContext;
  strength: number;
  action: Action;
}

/**
 * Milliseconds before a bot acts, or `null` if it lets the turn time out. Pace bends a draw toward one end of
 * the profile's range rather than scaling it, so a slow bot on a hard decision still stays within the range.
 */
export function thinkingTime(thinking: Thinking, rng: Rng): number | null {
  const { delay, limit, timing = {}, action, strength } = thinking;
  if (delay === 'instant') return 0;
  if (rng() < (timing.lapse ?? 0)) return null;

  const { min, max, weight } = typeof delay === 'string' ? PROFILES[delay] : { ...PROFILES.normal, ...delay };
  const mood = timing.steady ? STEADY : MOODS[thinking.mood];
  const tell = isAggressive(action) ? timing.raise : action === 'fold' ? timing.fold : timing.call;
  const difficulty = timing.steady ? 1 : COMPLEXITY_PACE[complexityOf(thinking.context, strength)] ** weight;
  const pace = (timing.pace ?? 1) * (tell ?? 1) * mood.pace * difficulty;
  const drawn = 0.5 + (rng() - 0.5) * mood.spread;
  let time = min + (max - min) * drawn ** (1 / (pace > 0 ? pace : 1));

  if (thinking.floor) time = Math.max(time, 3000 + rng() * 5000);
  const bluff = isAggressive(action) && strength < BLUFF_STRENGTH;
  if (bluff && !timing.steady && rng() < LONG_THINK_CHANCE) time = limit - MARGIN - rng() * 600;
  return Math.round(Math.min(time / thinking.speed, limit - MARGIN));
}

/** A big pot won or lost sets the mood, which wears off after some hands. */
export function moodAfter(last: { mood: Mood; moodHands: number }, result: HandResult) {
  const { net, potSize, bigBlind, played, showdown } = result;
  // Folding early in a pot that others then build up is not losing it.
  const contested = showdown || net > 0 || -net * 4 > potSize;
  if (played && contested && net !== 0 && potSize > BIG_POT_BLINDS * bigBlind) {
    return { mood: (net > 0 ? 'confident' : 'tilted') as Mood, moodHands: MOOD_HANDS };
  }
  const moodHands = Math.max(0, last.moodHands - 1);
  return { mood: moodHands > 0 ? last.mood : 'neutral', moodHands };
}
