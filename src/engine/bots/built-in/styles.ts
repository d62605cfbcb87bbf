import { completeContext } from '../context';
import { randomMove } from '../moves';
import type { Style } from '../policy/parameters';
import type { SyncStrategy } from '../strategy';

/** The six numbers in their usual order, so that a set of styles reads as a table. */
export const sixNumbers = (
  tightness: number,
  aggression: number,
  bluffFrequency: number,
  positionAwareness: number,
  preflopRangeWidth: number,
  betSizingMultiplier: number,
): Style => ({
  tightness,
  aggression,
  bluffFrequency,
  positionAwareness,
  preflopRangeWidth,
  betSizingMultiplier,
});

export type StyleId = `${'tight' | 'loose'}-${'aggressive' | 'passive'}` | 'heads-up';

export const STYLES: Readonly<Record<StyleId, Style>> = {
  'tight-aggressive': /* @__PURE__ */ sixNumbers(0.7, 0.7, 0.2, 0.7, 0.28, 1),
  'tight-passive': /* @__PURE__ */ sixNumbers(0.6, 0.2, 0.04, 0.4, 0.2, 0.8),
  'loose-aggressive': /* @__PURE__ */ sixNumbers(0.42, 0.82, 0.4, 0.6, 0.4, 1.15),
  'loose-passive': /* @__PURE__ */ sixNumbers(0.2, 0.18, 0.06, 0.2, 0.45, 0.8),
  'heads-up': /* @__PURE__ */ sixNumbers(0.35, 0.78, 0.42, 0.5, 0.68, 0.9),
};

export const random: SyncStrategy = {
  name: 'random',
  decide(given) {
    const context = completeContext(given);
    return { ...randomMove(context.legal, context.rng, context), reasoning: 'Picked at random.' };
  },
};
