import { useEffect, useState } from 'react';
import type { HandRecord } from '../../engine/history/record';
import type { TableView } from '../../engine/table/view';
import { LoggedHands } from '../table/hand-log';

export const HANDS_LOGGED = 10;

interface Props {
  view: TableView;
  /** The hands that were watched since the table was drawn. */
  watched: TableView[];
  history: readonly HandRecord[];
}

const numberOf = ({ id, tournament }: HandRecord): number => tournament?.hand ?? Number(id);

/** The latest records up to a hand. A number that does not fall marks the end of an earlier game. */
function recordsUpTo(handNumber: number, history: readonly HandRecord[]): HandRecord[] {
  const records: HandRecord[] = [];
  for (let at = history.length - 1, below = handNumber + 1; at >= 0; at--) {
    const number = numberOf(history[at]);
    if (number >= below || number < handNumber - HANDS_LOGGED) break;
    records.push(history[at]);
    below = number;
  }
  return records;
}

/** A live table's log. Hands that it did not watch to their end, such as those before a reload, come from their records. */
export function TableLog({ view: { handNumber, tournament }, watched, history }: Props) {
  const isWatched = (number: number) =>
    watched.some((view) => view.handNumber === number && (view.handOver || number === handNumber));
  const missed = recordsUpTo(handNumber, history).filter((record) => !isWatched(numberOf(record)));

  // Replaying a record needs code that most tables never load.
  const [replay, setReplay] = useState<{ lastViewOf: (record: HandRecord) => TableView } | null>(null);
  const needsReplay = missed.length > 0;
  useEffect(() => {
    if (needsReplay) import('../../stores/study/replay').then(setReplay, console.error);
  }, [needsReplay]);

  const byNumber = new Map(watched.map((view) => [view.handNumber, view]));
  for (const record of replay ? missed : []) {
    const hand = numberOf(record);
    byNumber.set(hand, {
      ...replay!.lastViewOf(record),
      tournament: tournament && { ...tournament, hand },
    });
  }
  return <LoggedHands hands={[...byNumber.values()].sort((a, b) => a.handNumber - b.handNumber)} />;
}
