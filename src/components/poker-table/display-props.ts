import type { CSSProperties, ReactNode } from 'react';
import type { RunOptions } from '../../hooks/use-running';
import { pickDisplay, type DisplayOptions } from '../table/frame';

/** The props that say how a playing table is drawn. All other props go to its store. */
export interface TableDisplayProps extends DisplayOptions, RunOptions {
  /** Whether sound starts on. It is synthesised. Default false. */
  sound?: boolean;
  className?: string;
  style?: CSSProperties;
  /** Shown under the controls, inside the table's theme. */
  children?: ReactNode;
}

export const pickTableDisplay = (props: TableDisplayProps) => ({
  ...pickDisplay(props),
  sound: props.sound,
  runWhenHidden: props.runWhenHidden,
});
