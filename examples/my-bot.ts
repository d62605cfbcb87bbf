import type { Strategy, TableContext } from 'feltkit/engine';

interface Memory {
  /** Pots lost in a row. */
  losses: number;
}

const careful: Strategy<Memory> = {
  name: 'careful',
  initialMemory: { losses: 0 },

  decide(context: TableContext<Memory>, { strength, equity, potOdds }) {
    const { street, potSize, amountToCall, bigBlind, memory } = context;
    const caution = Math.min(3, memory?.losses ?? 0) * 0.02;
    if (street === 'preflop') {
      if (strength > 0.9 + caution) return { action: 'raise', amount: 3 * bigBlind + amountToCall };
      return { action: strength > 0.75 + caution ? 'call' : 'check' };
    }
    if (equity > 0.85) return { action: 'bet', amount: potSize * 0.75, reasoning: 'Probably ahead.' };
    return { action: equity > 0.35 + potOdds ? 'call' : 'check', details: { equity, potOdds } };
  },

  onHandEnd: ({ losses }, { net, played }) => ({ losses: net > 0 ? 0 : losses + (played ? 1 : 0) }),
};

export default careful;
