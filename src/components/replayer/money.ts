import type { HandRecord } from '../../engine/history/record';
import type { Display } from '../i18n/display';

/** A display that writes a record's chips as the money that they stand for. */
export function withMoney(
  display: Display,
  { scale, currency }: Pick<HandRecord, 'scale' | 'currency'>,
): Display {
  const known = currency && /^[A-Z]{3}$/.test(currency);
  if (scale === 1 && !known) return display;
  const formatter = (decimals: number) =>
    new Intl.NumberFormat(display.strings.locale, {
      ...(known && { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }),
      minimumFractionDigits: Math.min(2, decimals),
      maximumFractionDigits: decimals,
    });
  const [whole, exact] = [formatter(0), formatter(Math.round(Math.log10(scale)))];
  const money = (chips: number) => (chips % scale === 0 ? whole : exact).format(chips / scale);
  return { ...display, chips: money, shortChips: money, decimal: money };
}
