import { buildTable } from './store';
import type { TableConfig, TableStore } from './types';

/** Makes a table. Until `start` it does nothing: it draws no chance and reads no clock. */
export function createTableStore(config: TableConfig = {}): TableStore {
  return buildTable(config).store;
}
