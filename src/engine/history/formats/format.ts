import { checkList, checkOneOf } from '../../checks';
import { PokerError, quote } from '../../errors';
import type { HandRecord } from '../record';
import { replayRecord } from '../replayed-record';
import { writeOhh } from './ohh/write';
import { writePhh } from './phh/write';
import { writePokerStars } from './pokerstars/write';

/** The formats that hands are written in. */
export type HistoryFormat = 'phh' | 'pokerstars' | 'ohh';

/** Writes hands for other tools to open. In PHH, one hand makes a `.phh` file and several a `.phhs`. */
export function formatHandHistory(records: readonly HandRecord[], format: HistoryFormat): string {
  checkList('records', records);
  checkOneOf('format', format, ['phh', 'pokerstars', 'ohh']);
  const texts = records.map((record, index) => {
    const replayed = replayRecord(record);
    if (format === 'phh') return (records.length > 1 ? `[${index + 1}]\n` : '') + writePhh(replayed);
    if (replayed.last.phase !== 'over')
      throw new PokerError(
        'invalid-history',
        `Hand ${quote(record.id)} stops before its end, and only PHH can hold such a hand.`,
      );
    return format === 'ohh' ? writeOhh(replayed) : writePokerStars(replayed, index + 1);
  });
  return texts.join(format === 'pokerstars' ? '\n\n\n' : '\n');
}
