import { useEffect, useState } from 'react';
import type { HandRecord } from '../engine/history/record';
import { readHistory, type Reading } from '../stores/study/history-reader';

export type HistorySource = string | File | readonly HandRecord[] | undefined;

interface History extends Omit<Reading, 'hands'> {
  hands: readonly HandRecord[];
  /** Why nothing at all could be read. */
  error?: string;
}

const isText = (source: HistorySource): source is string | File => !!source && !Array.isArray(source);

/** The hands in a text or a file, as far as they have been read. */
export function useHistory(source: HistorySource): History {
  const [latest, setLatest] = useState<History & { source: HistorySource }>();
  useEffect(() => {
    if (!isText(source)) return;
    const controller = new AbortController();
    readHistory(source, (reading) => setLatest({ ...reading, source }), controller.signal).catch(
      ({ message }: Error) => {
        if (!controller.signal.aborted)
          setLatest({ hands: [], problems: [], progress: 1, error: message, source });
      },
    );
    return () => controller.abort();
  }, [source]);

  if (!isText(source)) return { hands: source || [], problems: [], progress: 1 };
  return latest?.source === source ? latest : { hands: [], problems: [], progress: 0 };
}
