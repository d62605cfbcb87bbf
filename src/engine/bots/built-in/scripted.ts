import { checkList } from '../../checks';
import { checkOrFold } from '../../hand/move';
import { ignoreExtraWords, readMove, type ScriptedMove } from '../../hand/scripted-move';
import { completeContext } from '../context';
import type { BotDecision, Strategy } from '../strategy';
import { resolveStrategy, type StrategyId } from '.';

interface ScriptMemory {
  played: number;
  fallback?: unknown;
}

/**
 * A bot that plays the given moves in order, across hands, and then leaves it to `fallback`; without one it
 * checks or folds. At a table its place in the script is kept in the seat's memory, so a saved lesson resumes.
 */
export function scriptedStrategy(moves: readonly ScriptedMove[], fallback?: StrategyId | Strategy): Strategy {
  checkList('moves', moves);
  const script = moves.map((move, i) =>
    move === 'all-in' ? move : readMove(ignoreExtraWords(move), `moves[${i}]`),
  );
  const rest = fallback === undefined ? null : resolveStrategy(fallback, 'fallback');
  const initialMemory: ScriptMemory = { played: 0, fallback: rest?.initialMemory };
  const strategy: Strategy<ScriptMemory> = {
    name: 'scripted',
    initialMemory,
    decide(context, analysis) {
      const memory = context.memory ?? initialMemory;
      const { played } = memory;
      if (played < script.length) {
        const next = script[played];
        const move = next === 'all-in' ? readMove(next, 'A move', completeContext(context).legal) : next;
        return { ...move, memory: { ...memory, played: played + 1 } };
      }
      if (!rest) return checkOrFold(completeContext(context).legal);
      const keep = (decision: BotDecision) => ({
        ...decision,
        memory: { played, fallback: decision.memory ?? memory.fallback },
      });
      const answer = rest.decide({ ...context, memory: memory.fallback }, analysis);
      return answer instanceof Promise ? answer.then(keep) : keep(answer);
    },
    onHandEnd: (memory, summary) => ({
      ...memory,
      fallback: rest?.onHandEnd?.(memory.fallback, summary) ?? memory.fallback,
    }),
  };
  return strategy;
}
