import { useCallback, useState } from 'react';
import { useRunning } from '../../hooks/use-running';
import { useTableStore } from '../../hooks/use-table-store';
import type { TableClient } from '../../stores/client/types';
import { screenClientOf } from '../../stores/table/screen-client';
import type { TableConfig, TableStore } from '../../stores/table/types';
import { ErrorBoundary, ErrorMessage } from '../ui/error-boundary';
import { pickTableDisplay, type TableDisplayProps } from './display-props';
import { LiveTable } from './live-table';

/** What `PokerTable` takes. */
export interface PokerTableProps extends TableConfig, TableDisplayProps {
  /** A table from `createTableStore`, or one player's client of it, to draw in place of a table made from these props. */
  store?: TableStore | TableClient;
  /** Whether the settings let the player change the game, opponents, stakes and timers. Default true. */
  showSetup?: boolean;
}

function RunningTable({ store, ...props }: PokerTableProps & { store: TableStore | TableClient }) {
  const client = screenClientOf(store);
  useRunning(client.local, props.runWhenHidden);
  return (
    <LiveTable client={client} {...pickTableDisplay(props)} showSetup={props.showSetup}>
      {props.children}
    </LiveTable>
  );
}

/** A whole poker table with bots. With no props it seats the visitor with five of them at 5/10 no-limit hold'em. */
export function PokerTable(props: PokerTableProps) {
  // The message is kept and not the error, so that the same refusal twice is no change of state.
  const [refusal, setRefusal] = useState<string | null>(null);
  const onChecked = useCallback(
    (error: unknown) => setRefusal(error instanceof Error ? error.message : null),
    [],
  );
  const made = useTableStore(props, onChecked);
  if (!made.store) return <ErrorMessage error={made.error} />;
  return (
    <ErrorBoundary resetKey={props}>
      <RunningTable {...props} store={made.store}>
        {refusal !== null && <ErrorMessage error={refusal} />}
        {props.children}
      </RunningTable>
    </ErrorBoundary>
  );
}
