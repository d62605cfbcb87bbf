import type { Archetype } from '../../observation/archetype';
import { checkOrCall, checkOrFold } from '../../hand/move';
import type { LegalMoves, Move } from '../../hand/types';
import { completeContext } from '../context';
import { standardRaise } from '../moves';
import { createPolicy } from '../policy';
import type { Style } from '../policy/parameters';
import type { BotTiming, BotContext, SyncStrategy } from '../strategy';
import { sixNumbers } from './styles';

interface Character {
  style: Style;
  timing: BotTiming;
  onTimeout: (legal: LegalMoves, context: BotContext) => Move;
}

const fold = (): Move => ({ action: 'fold' });

const characters = (): Record<Archetype, Character> => ({
  nit: {
    style: { ...sixNumbers(0.84, 0.68, 0.12, 0.5, 0.205, 0.9), opens: 1 },
    timing: { fold: 0.3, lapse: 0.001 },
    onTimeout: fold,
  },
  'old-man': {
    style: { ...sixNumbers(0.88, 0.5, 0.01, 0.1, 0.18, 1.35), opens: 0.42 },
    timing: { pace: 3, lapse: 0.004 },
    onTimeout: checkOrCall,
  },
  tag: {
    style: { ...sixNumbers(0.72, 0.78, 0.28, 0.7, 0.285, 1), opens: 1 },
    timing: { fold: 0.7, raise: 1.5, lapse: 0.001 },
    onTimeout: checkOrFold,
  },
  'monster-tag': {
    style: { ...sixNumbers(0.67, 0.79, 0.2, 0.9, 0.315, 1), opens: 1, reads: true },
    timing: { steady: true },
    onTimeout: checkOrFold,
  },
  lag: {
    style: { ...sixNumbers(0.6, 0.9, 0.44, 0.8, 0.385, 1.1), opens: 1 },
    timing: { pace: 0.7, raise: 0.7, lapse: 0.001 },
    onTimeout: checkOrCall,
  },
  maniac: {
    style: { ...sixNumbers(0.27, 1, 0.85, 0.1, 0.52, 1.9), opens: 0.95, oddSizes: 0.3 },
    timing: { pace: 0.18, lapse: 0.001 },
    onTimeout: standardRaise,
  },
  'calling-station': {
    style: { ...sixNumbers(0.03, 0.42, 0.12, 0, 0.39, 0.7), opens: 0.18, chases: 1.3 },
    timing: { call: 0.25, fold: 1.3, lapse: 0.002 },
    onTimeout: checkOrCall,
  },
  'loose-fish': {
    style: { ...sixNumbers(0.07, 0.66, 0.5, 0, 0.29, 1.15), opens: 0.38, oddSizes: 0.75, chases: 1.9 },
    timing: { pace: 1.3, call: 2, lapse: 0.003 },
    onTimeout: checkOrCall,
  },
});

export function createArchetypes(): SyncStrategy[] {
  return Object.entries(characters()).map(([id, { style, timing, onTimeout }]) =>
    createPolicy(id, style, {
      timing,
      onTimeout: (given) => {
        const context = completeContext(given);
        return onTimeout(context.legal, context);
      },
    }),
  );
}
