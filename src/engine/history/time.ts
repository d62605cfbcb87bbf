/** Dates as histories write them, to and from milliseconds since 1970. */

export type DateParts = [
  year: number,
  month: number,
  day: number,
  hour: number,
  minute: number,
  second: number,
];

/** The zone that PokerStars calls ET. */
export const EASTERN = 'America/New_York';

const HOUR = 3_600_000;
const formats = new Map<string, Intl.DateTimeFormat>();

function fromUtc([year, month, day, hour, minute, second]: DateParts): number {
  // Counted from March, so that a leap day is the last of its year.
  const years = year - +(month < 3);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const days = years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719_469;
  return (days * 24 + hour) * HOUR + (minute * 60 + second) * 1000;
}

export function toDateParts(time: number, timeZone: string): DateParts {
  if (!formats.has(timeZone))
    formats.set(
      timeZone,
      new Intl.DateTimeFormat('en-GB', {
        timeZone,
        dateStyle: 'short',
        timeStyle: 'medium',
        hourCycle: 'h23',
      }),
    );
  const [day, month, year, ...clock] = formats.get(timeZone)!.format(time).match(/\d+/g)!.map(Number);
  return [year, month, day, ...clock] as DateParts;
}

export function fromDateParts(parts: DateParts, timeZone: 'UTC' | typeof EASTERN): number {
  const time = fromUtc(parts);
  if (timeZone === 'UTC') return time;
  return time + (toDateParts(time + 4 * HOUR, EASTERN)[3] === parts[3] ? 4 : 5) * HOUR;
}

/** As in `2014/02/21 09:05:08`, with the marks given. */
export function writeTime(time: number, timeZone: string, inDate: string, between: string): string {
  const parts = toDateParts(time, timeZone).map((part) => String(part).padStart(2, '0'));
  return parts.slice(0, 3).join(inDate) + between + parts.slice(3).join(':');
}
