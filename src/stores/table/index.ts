import { saveWhileActive } from '../persistence/saving';
import { buildTable, type TableCore } from './store';
import type { TableConfig, TableStore } from './types';

/** Makes a table. Until `start` it does nothing: it draws no chance, and reads no clock and no storage. */
export function createTableStore(config: TableConfig = {}): TableStore {
  // Loaded on demand, so that a table that is not saved carries no storage code.
  const saving = saveWhileActive(config, async (keeping) =>
    (await import('../persistence/table')).keepTable(keeping, core),
  );
  const core: TableCore = buildTable(
    config,
    saving && { ...saving, onChange: (change) => saving.follow(core, change) },
  );
  return core.store;
}
