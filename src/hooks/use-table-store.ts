import { useEffect, useRef } from 'react';
import type { TableClient } from '../stores/client/types';
import { createTableStore } from '../stores/table/store';
import type { TableConfig, TableStore } from '../stores/table/types';
import { configChanges } from './config-changes';
import { useOwnStore } from './use-own-store';

/**
 * The store or client that was passed, or else a store that is made from the config and kept in step with it. After
 * each change `onChecked` hears why it was refused, or `null`. A refused change leaves the table as it was.
 */
export function useTableStore(
  props: TableConfig & { store?: TableStore | TableClient },
  onChecked: (error: unknown) => void,
) {
  const made = useOwnStore<TableConfig, TableStore | TableClient>(props, createTableStore);
  const own = props.store ? null : (made.store as TableStore | null);

  const applied = useRef<TableConfig | null>(null);
  useEffect(() => {
    if (!own || (applied.current ??= props) === props) return;
    try {
      const { configure, setup } = own.getState();
      configure(configChanges(applied.current, props, setup.seats));
    } catch (error) {
      return onChecked(error);
    }
    applied.current = props;
    onChecked(null);
  }, [own, props, onChecked]);

  return made;
}
