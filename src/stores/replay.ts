// What a replay needs of the engine, for components, which import no rules themselves.
export { formatHandHistory, type HistoryFormat } from '../engine/history/format';
export { framesOf, viewOfFrame, type PointOfView } from '../engine/history/views';
