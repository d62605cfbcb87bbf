import { useState, type CSSProperties, type ReactNode } from 'react';
import { useTableStore, type RunOptions } from '../../hooks/use-table';
import { createTableStore } from '../../stores/table/store';
import type { TableConfig, TableStore } from '../../stores/table/types';
import type { DisplayOptions } from '../display/frame';
import { ErrorBoundary, ErrorMessage } from './error-boundary';
import { LiveTable } from './live-table';

export interface PokerTableProps extends TableConfig, DisplayOptions, RunOptions {
  /** A table made with `createTableStore`, to draw in place of one made from these props. */
  store?: TableStore;
  /** Whether sound starts on. It is synthesised. Default false. */
  sound?: boolean;
  /** Whether the settings let the player change the game, opponents, stakes and timers. Default true. */
  showSetup?: boolean;
  className?: string;
  style?: CSSProperties;
  /** Shown under the controls, inside the table's theme. */
  children?: ReactNode;
}

/** The props that are for the drawing; the rest are for the store. */
const LOOK = [
  'theme',
  'strings',
  'slots',
  'fourColor',
  'inBigBlinds',
  'markBots',
  'sound',
  'showSetup',
  'className',
  'style',
  'runWhenHidden',
] as const;

function RunningTable(props: PokerTableProps) {
  const look = Object.fromEntries(LOOK.map((name) => [name, props[name]]));
  // The message is kept and not the error, so that the same refusal twice is no change of state.
  const [refusal, setRefusal] = useState<string | null>(null);
  const [onChecked] = useState(
    () => (error: unknown) => setRefusal(error instanceof Error ? error.message : null),
  );
  const store = useTableStore(props.store ?? props, props, onChecked);
  return (
    <LiveTable store={store} {...look}>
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
