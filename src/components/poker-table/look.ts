import type { CSSProperties, ReactNode } from 'react';
import type { RunOptions } from '../../hooks/use-table';
import type { DisplayOptions } from '../display/frame';

/** The props of a playing table that are for the drawing; the rest are for its store. */
export interface Look extends DisplayOptions, RunOptions {
  /** Whether sound starts on. It is synthesised. Default false. */
  sound?: boolean;
  className?: string;
  style?: CSSProperties;
  /** Shown under the controls, inside the table's theme. */
  children?: ReactNode;
}

const NAMES = [
  'theme',
  'strings',
  'slots',
  'fourColor',
  'inBigBlinds',
  'markBots',
  'sound',
  'className',
  'style',
  'runWhenHidden',
] as const;

export const pickLook = (props: Look): Look => Object.fromEntries(NAMES.map((name) => [name, props[name]]));
