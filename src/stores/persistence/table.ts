import type { TableSnapshot } from '../table/snapshot';
import type { TableCore } from '../table/store';
import { createKeeper } from './keeper';
import { checkSavedTable } from './table-schema';
import type { Keeper, Keeping } from './types';

export const keepTable = (keeping: Keeping, { snapshot, load }: TableCore): Keeper =>
  createKeeper({
    ...keeping,
    kind: 'table',
    write: snapshot,
    read: (data) => load(checkSavedTable(data as TableSnapshot)),
  });
