export { PokerError, type PokerErrorCode } from '../engine/errors';
export type { TableEvent } from '../engine/table/secrets';
export type { TableOptions } from '../engine/table/settings';
export type { HandPlan } from '../engine/table/state';
export type { SeatView, TableView } from '../engine/table/view';
export type { Clock } from './clock';
export type { SeatConfig, SeatOptions } from './seats';
export type { DecisionTimer } from './table/countdown';
export type { TableSnapshot } from './table/snapshot';
export { createTableStore } from './table/store';
export type {
  ActionReport,
  RebuyRequest,
  TableChanges,
  TableConfig,
  TableSetupValue,
  TableStore,
  TableStoreState,
} from './table/types';
