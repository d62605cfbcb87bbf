/** How long a bot appears to think before it acts. */
import { isAggressive } from '../hand/move';
import type { Action } from '../hand/types';
import type { Rng } from '../rng';
import type { Mood } from '../table/bot-data';
import { DELAY_PROFILES, type Delay } from '../table/delay';
import { isLastStreet } from './context';
import type { BotTiming, BotContext } from './strategy';

type Complexity = 'trivial' | 'easy' | 'moderate' | 'complex' | 'critical';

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
/** Every delay ends at least this long before the timer does. */
const MARGIN = 300;

export function complexityOf(context: BotContext, strength: number): Complexity {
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
  context: BotContext;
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

  const { min, max, weight } =
    typeof delay === 'string' ? DELAY_PROFILES[delay] : { ...DELAY_PROFILES.normal, ...delay };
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
