import type { TableView } from '../../engine/table/view';
import type { Strings } from '../i18n/english';

export interface Range {
  min: number;
  max: number;
}

/** A bet size that one press chooses. */
export interface Preset {
  label: string;
  amount: number;
}

const POT_FRACTIONS = [
  ['⅓', 1 / 3],
  ['½', 1 / 2],
  ['⅔', 2 / 3],
] as const;
const BLIND_MULTIPLES = [2.5, 3, 4];

/** The preset bet sizes. One is left out if it is not legal now, or if another preset has the same amount. */
export function presetsFor(view: TableView, { min, max }: Range, strings: Strings): Preset[] {
  const { currentBet, bigBlind, seats, legal } = view;
  const own = seats[legal!.seat];
  const potAfterCall = seats.reduce(
    (sum, seat) => sum + (seat?.bet ?? 0),
    view.pot + currentBet - (own?.bet ?? 0),
  );
  const ofPot = (fraction: number) => currentBet + Math.round(potAfterCall * fraction);
  const allIn = own !== null && max === own.stack + own.bet;
  const between =
    view.street === 'preflop' && currentBet <= bigBlind
      ? BLIND_MULTIPLES.map((times) => ({
          label: `${times.toLocaleString(strings.locale)}×`,
          amount: Math.round(bigBlind * times),
        }))
      : POT_FRACTIONS.map(([label, fraction]) => ({ label, amount: ofPot(fraction) }));
  const presets = [
    ...between,
    { label: strings.min, amount: min },
    // In pot limit, a pot-sized bet is the largest legal one.
    { label: strings.pot, amount: view.betting === 'pot-limit' && !allIn ? max : ofPot(1) },
    ...(allIn ? [{ label: strings.allIn, amount: max }] : []),
  ];
  return presets
    .filter(
      ({ amount }, i) =>
        amount >= min && amount <= max && presets.findLastIndex((other) => other.amount === amount) === i,
    )
    .sort((a, b) => a.amount - b.amount);
}

/** Digits with thousands marks or a decimal part, or `null` where the mark could be either. */
function readNumber(text: string, groupMark: string): number | null {
  const grouped = /^[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3})*$/.exec(text);
  if (grouped) {
    const mark = grouped[1];
    const once = text.indexOf(mark) === text.lastIndexOf(mark);
    // "1.500" is fifteen hundred only to those who write it so; to others it is one and a half.
    const unclear = once && (mark === '.' ? groupMark !== '.' : mark === ',' && groupMark !== ',');
    return unclear ? null : Number(text.replace(/\D/g, ''));
  }
  return /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : null;
}

/**
 * Reads `1,500`, `1 500`, `1.5k` or `2.5bb` as chips. With `inBigBlinds`, every number counts big blinds. Gives
 * `null` for what is unclear.
 */
export function readAmount(
  typed: string,
  bigBlind: number,
  locale: string,
  inBigBlinds = false,
): number | null {
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  const [, digits, unit = ''] = /^(.*?) ?(k|m|bb)?$/.exec(text)!;
  const groupMark = (10_000).toLocaleString(locale).replace(/\p{Nd}/gu, '');
  const number = readNumber(digits, groupMark);
  if (number === null) return null;
  const amount = number * (unit === 'k' ? 1e3 : unit === 'm' ? 1e6 : 1);
  // A fraction of a big blind goes to the nearest chip. A fraction of a chip is a mistake.
  if (unit === 'bb' || inBigBlinds) return Math.round(amount * bigBlind);
  return Math.abs(amount - Math.round(amount)) < 1e-6 ? Math.round(amount) : null;
}

/** Chips as the amount field shows them: as they are, or in big blinds where `unit` is the chips in one. */
export function writeAmount(chips: number, unit: number | null, locale: string): string {
  if (unit === null) return String(chips);
  return (chips / unit).toLocaleString(locale, {
    maximumFractionDigits: 2,
    useGrouping: false,
    numberingSystem: 'latn',
  });
}
