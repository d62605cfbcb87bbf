// What a replay needs of the engine, for components, which import no rules themselves.
import type { HandRecord } from '../engine/history/record';
import { framesOf, viewOfFrame } from '../engine/history/views';
import type { TableView } from '../engine/table/view';

export { formatHandHistory, type HistoryFormat } from '../engine/history/format';
export { framesOf, viewOfFrame, type PointOfView } from '../engine/history/views';

/** The end of a hand that was played at a table, as the record's own viewer saw it. */
export const lastViewOf = (record: HandRecord): TableView => ({
  ...viewOfFrame(record, framesOf(record).at(-1)!, record.hero ?? 'spectator', false),
  handNumber: Number(record.id),
  viewerSeat: record.hero ?? null,
});
