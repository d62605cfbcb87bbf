import { analyze } from '../../equity/analysis';
import type { HandAnalysis } from '../../equity/analysis/types';
import { createRng } from '../../rng';
import { checkContext, completeContext } from '../context';
import type { BotDecision, ContextInput, Strategy, SyncStrategy } from '../strategy';
import { resolveStrategy, type StrategyId } from '.';

/** A strategy with the analysis that it needs, for use away from a table. */
export interface DecisionEngine<Decision = BotDecision> {
  analyzeHand(context: ContextInput): HandAnalysis;
  decide(context: ContextInput): Decision;
}

/**
 * Runs one strategy on contexts of your own. Where a context has no `rng` or `memory`, the engine supplies a
 * seeded stream and keeps the memory from one decision to the next.
 */
export function createDecisionEngine(strategy?: StrategyId | SyncStrategy): DecisionEngine;
export function createDecisionEngine(strategy: Strategy): DecisionEngine<BotDecision | Promise<BotDecision>>;
export function createDecisionEngine(given: StrategyId | Strategy = 'tight-aggressive') {
  const strategy = resolveStrategy(given);
  const rng = createRng(0);
  let memory = strategy.initialMemory;
  const remember = (decision: BotDecision) => {
    memory = decision?.memory ?? memory;
    return decision;
  };
  return {
    analyzeHand: (context: ContextInput) => analyze(checkContext(context, strategy.variant)),
    decide(bare: ContextInput) {
      const context = completeContext({ memory, ...checkContext(bare, strategy.variant) }, undefined, rng);
      const answer = strategy.decide(context, analyze(context));
      return answer instanceof Promise ? answer.then(remember) : remember(answer);
    },
  };
}
