import { checkObject } from '../../engine/checks';
import { unknownOptions } from '../../engine/spelling';
import { readTable } from '../saves/table-format';
import { createTableCore, type TableCore } from './core';
import { TABLE_NAMES } from './option-names';
import { saveWhileActive } from './saving';
import type { TableConfig, TableStore } from './types';

/** Makes a table. Until `start` it does nothing: it draws no chance, and reads no clock and no storage. */
export function createTableStore(config: TableConfig = {}): TableStore {
  checkObject('The config', config);
  const saving = saveWhileActive(
    config,
    { kind: 'table', write: () => core.snapshot(), read: (data) => core.load(readTable(data)) },
    // Loaded on demand, so that a table that is not saved carries no storage code.
    async (options) => (await import('../saves/autosave')).createAutosave(options),
  );
  const core: TableCore = createTableCore(config, {
    warnings: unknownOptions(config, TABLE_NAMES, 'a table'),
    takeOver: saving?.takeOver,
    onChange: (change) => saving?.follow(core, change),
  });
  return core.store;
}
