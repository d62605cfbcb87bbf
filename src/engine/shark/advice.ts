/** The shark as a coach: what it would do in a human's seat, and what their own moves cost. */
import { analyze } from '../bots/analysis';
import { isAggressive } from '../hand/move';
import type { Move } from '../hand/types';
import { createRng } from '../rng';
import type { TableView } from '../table/view';
import type { Street } from '../variants';
import { contextOf } from './context';
import { isSharksGame, understudy } from './index';
import { readsOf, type SharkMemory } from './learn';
import type { Motive } from './options';
import { think } from './think';

/** What the coach says of one turn. */
export interface Advice {
  move: Move;
  /** Against the opponents' likely hands; in games that are not the shark's, against one random hand. */
  equity: number;
  potOdds: number;
  /** The shark's motive, or the understudy's own sentence. */
  why: { motive: Motive } | { text: string };
}

/** A turn as the player saw it, and what they did. */
export interface Decision {
  view: TableView;
  move: Move;
}

/** A move that was worth less than another. */
export interface Lapse {
  street: Street;
  played: Move;
  better: Move;
  motive: Motive;
  /** In big blinds. */
  cost: number;
}

/** Asked twice, the coach says the same. */
const contextFor = (view: TableView) => contextOf(view, view.legal!, createRng(0));

/** `view` is the player's own, on their turn. */
export function advise(view: TableView, memory: SharkMemory): Advice {
  const context = contextFor(view);
  if (!isSharksGame(view)) {
    const analysis = analyze(context);
    const { action, amount, reasoning = '' } = understudy().decide(context, analysis);
    return {
      move: { action, amount },
      equity: analysis.equity,
      potOdds: analysis.potOdds,
      why: { text: reasoning },
    };
  }
  const { options, equity, potOdds } = think(context, (seat) => readsOf(memory, view, seat), {
    withEquity: true,
  });
  return { move: options[0].move, equity, potOdds, why: { motive: options[0].motive } };
}

/** Smaller gaps than these are within the model's own error. */
const LEAST_COST = 0.25;
const LEAST_SHARE_OF_POT = 0.04;

/** The costliest of a hand's decisions, judged by what was known at the time; or `null` if none was far off. */
export function costliest(decisions: readonly Decision[], memory: SharkMemory): Lapse | null {
  const lapses = decisions.flatMap(({ view, move }): Lapse[] => {
    const context = contextFor(view);
    const raises = isAggressive(move.action);
    const { options } = think(context, (seat) => readsOf(memory, view, seat), {
      also: raises ? move.amount : undefined,
    });
    const gap = ({ move: other }: { move: Move }) => Math.abs((other.amount ?? 0) - (move.amount ?? 0));
    const alike = options.filter(
      ({ kind }) => kind === (raises ? 'raise' : move.action === 'fold' ? 'fold' : 'passive'),
    );
    const [best] = options;
    // A fold where checking was free is no option of the shark's, and is worth nothing.
    const cost = best.value - (alike.sort((a, b) => gap(a) - gap(b))[0]?.value ?? 0);
    const matters = cost > Math.max(LEAST_COST, (LEAST_SHARE_OF_POT * context.potSize) / view.bigBlind);
    return matters
      ? [{ street: view.street!, played: move, better: best.move, motive: best.motive, cost }]
      : [];
  });
  return lapses.sort((a, b) => b.cost - a.cost)[0] ?? null;
}
