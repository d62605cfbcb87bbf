import { useState } from 'react';
import { useDisplay } from '../i18n/use-display';
import { readAmount, writeAmount, type Range } from './amounts';

/** The size of a bet or raise, as the player is choosing it. */
export interface BetSize {
  /** What is in the amount field. */
  text: string;
  /** The legal amount that has been chosen, in chips, or else `null` and a `problem`. */
  amount: number | null;
  problem: string | null;
  type: (text: string) => void;
  /** Chooses the legal amount nearest to some chips. */
  choose: (chips: number) => void;
}

/** The choice is kept in chips, so that it stays the same when the player changes the unit that amounts are shown in. */
export function useBetSize({ min, max }: Range, bigBlind: number): BetSize {
  const { strings, chips, unit } = useDisplay();
  const [choice, setChoice] = useState<{ chips: number | null; typed?: string; unit?: number | null }>({
    chips: min,
  });
  const write = (amount: number) => writeAmount(amount, unit, strings.locale);

  function type(typed: string): void {
    const read = readAmount(typed, bigBlind, strings.locale, unit !== null);
    // A limit is shown to a hundredth of a big blind, and typing it as it is shown must reach it.
    const limit = [max, min].find((end) => read !== null && write(read) === write(end));
    setChoice({ chips: limit ?? read, typed, unit });
  }

  const chosen = choice.chips;
  const amount = chosen !== null && chosen >= min && chosen <= max ? chosen : null;
  const problem = chosen === null ? strings.amountUnclear : strings.amountOutOfRange(chips(min), chips(max));
  return {
    text: chosen === null || choice.unit === unit ? choice.typed! : write(chosen),
    amount,
    problem: amount === null ? problem : null,
    type,
    choose: (wanted) => setChoice({ chips: Math.min(max, Math.max(min, Math.round(wanted))) }),
  };
}
