import type { Advice, AdviceOption } from '../../engine/coach/types';
import type { TableView } from '../../engine/table/view';
import { createCurrency } from '../i18n/currency';
import type { Display } from '../i18n/display';
import { numberFormat } from '../i18n/number-format';
import { signed } from '../i18n/signed';
import { leastDifference } from './precision';

/** Writes the coach's values, which are in big blinds, as the table writes amounts. */
export interface Values {
  /** What a move wins or loses on average, with its sign. */
  gain: (option: AdviceOption) => string;
  /** The difference between two gains as they are written, or `null` where they read the same. */
  gap: (best: AdviceOption, other: AdviceOption) => string | null;
}

/** Where the big blind is fewer chips than this, a whole chip is too coarse a step for an average. */
const FINE_UNDER = { chips: 50, money: 10 };

/** How many steps make a big blind, and how a whole number of steps is written. */
function stepsOf({ strings, unit, currency, money }: Display, bigBlind: number) {
  const steps = (perBigBlind: number, write: (steps: number) => string) => ({ perBigBlind, write });
  if (unit) {
    const hundredths = numberFormat(strings.locale, { maximumFractionDigits: 2 });
    return steps(100, (count) => strings.bigBlinds(hundredths.format(count / 100)));
  }
  if (!currency && bigBlind < FINE_UNDER.chips) return steps(bigBlind * 10, (count) => money(count / 10));
  // A host's own formatter is given only whole chips.
  if (!currency || currency.options.formatAmount || bigBlind >= FINE_UNDER.money)
    return steps(bigBlind, money);
  const finer = createCurrency(
    { ...currency.options, scale: currency.options.scale! * 100 },
    strings.locale,
  )!;
  return steps(bigBlind * 10, (count) => finer.exact(count * 10));
}

/** Every gain of one turn is rounded to the same digit, so that they keep their order. */
export function valuesFor(display: Display, view: TableView, advice: Advice, played?: AdviceOption): Values {
  const { perBigBlind, write } = stepsOf(display, view.bigBlind);
  const least = Math.max(1, leastDifference(advice, view, played) * perBigBlind);
  const digit = 10 ** Math.floor(Math.log10(least));
  const rounded = ({ ev }: AdviceOption) => Math.round((ev * perBigBlind) / digit) * digit;
  return {
    gain: (option) => signed(rounded(option), write),
    gap: (best, other) => (rounded(best) > rounded(other) ? write(rounded(best) - rounded(other)) : null),
  };
}

/** How often a move is made. A mere trace of it is written as 0%, and not as under 1%. */
export const frequencyOf = ({ frequency }: AdviceOption, { percent }: Display): string =>
  percent(Math.round(frequency * 100) / 100);
