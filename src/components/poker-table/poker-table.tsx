import { useState } from 'react';
import { useTableStore } from '../../hooks/use-table';
import { createTableStore } from '../../stores/table';
import type { TableConfig, TableStore } from '../../stores/table/types';
import { ErrorBoundary, ErrorMessage } from '../ui/error-boundary';
import { LiveTable } from './live-table';
import { pickTableDisplay, type TableDisplayProps } from './display-props';

/** What `PokerTable` takes. */
export interface PokerTableProps extends TableConfig, TableDisplayProps {
  /** A table made with `createTableStore`, to draw in place of one made from these props. */
  store?: TableStore;
  /** Whether the settings let the player change the game, opponents, stakes and timers. Default true. */
  showSetup?: boolean;
}

function RunningTable(props: PokerTableProps) {
  // The message is kept and not the error, so that the same refusal twice is no change of state.
  const [refusal, setRefusal] = useState<string | null>(null);
  const [onChecked] = useState(
    () => (error: unknown) => setRefusal(error instanceof Error ? error.message : null),
  );
  const store = useTableStore(props.store ?? props, props, onChecked);
  return (
    <LiveTable store={store} {...pickTableDisplay(props)} showSetup={props.showSetup}>
      {refusal !== null && <ErrorMessage error={refusal} />}
      {props.children}
    </LiveTable>
  );
}

/** A whole poker table with bots. With no props it seats the visitor with five of them at 5/10 no-limit hold'em. */
export function PokerTable(props: PokerTableProps) {
  // The first props are tried here, because on a server no error boundary would catch their refusal.
  const [accepted, accept] = useState(false);
  try {
    if (!accepted) accept(!!(props.store ?? createTableStore(props)));
  } catch (error) {
    return <ErrorMessage error={error} />;
  }
  return (
    <ErrorBoundary resetKey={props}>
      <RunningTable {...props} />
    </ErrorBoundary>
  );
}
