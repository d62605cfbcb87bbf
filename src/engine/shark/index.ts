import { percent } from '../bots/bill';
import { findBuiltIn } from '../bots/built-in';
import { completeContext } from '../bots/context';
import type { SyncStrategy, TableContext } from '../bots/strategy';
import type { TableView } from '../table/view';
import { learn, readsOf, type SharkMemory } from './learn';
import type { Motive } from './options';
import { think } from './think';

export const REASONS: Readonly<Record<Motive, string>> = {
  open: 'This hand is good enough to raise from this seat.',
  steal: 'They fold often enough that any two cards will do.',
  shove: 'With so short a stack, all-in is the best way to play this hand.',
  value: 'Worse hands will pay.',
  'semi-bluff': 'Better hands may fold, and if they call there are cards to hit.',
  bluff: 'Enough better hands should fold.',
  odds: 'The price is good enough.',
  trap: 'The hand is strong, and they put more in if they are left to lead.',
  check: 'A bet would gain too little.',
  weak: 'This hand is too weak to play from this seat.',
  price: 'It wins too seldom for this price.',
};

export const isSharksGame = ({
  variant = 'holdem',
  betting = 'no-limit',
}: Partial<Pick<TableView, 'variant' | 'betting'>>): boolean =>
  variant === 'holdem' && betting === 'no-limit';

/** Who plays the other games: the built-in bot that reads its opponents. */
export const understudy = (): SyncStrategy => findBuiltIn('monster-tag')!;

/**
 * The strongest bot, for no-limit hold'em. It keeps a range for each opponent, learns their habits, and compares
 * what each move is worth. In other games it plays as `monster-tag`.
 */
export const shark: SyncStrategy = {
  name: 'shark',
  initialMemory: { seats: [] },
  timing: { steady: true },
  decide(given, analysis) {
    const context = completeContext(given);
    const { view, memory } = context as TableContext<SharkMemory>;
    if (!isSharksGame(view ?? context))
      return { ...understudy().decide(context, analysis), memory: undefined };
    const { chosen, equity, potOdds } = think(context, (seat) => readsOf(memory, view, seat));
    const known = !Number.isNaN(equity);
    return {
      ...chosen.move,
      reasoning: `${REASONS[chosen.motive]}${known ? ` It wins about ${percent(equity)} against their likely hands.` : ''}`,
      details: { potOdds, value: chosen.value, ...(known && { equity }) },
    };
  },
  onHandEnd: (memory, { view }) => (isSharksGame(view) ? learn(memory as SharkMemory, view) : memory),
};
