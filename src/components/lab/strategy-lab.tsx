import type { CSSProperties } from 'react';
import type { StrategyId } from '../../engine/bots/built-in';
import type { StrategyParameters } from '../../engine/bots/policy/parameters';
import type { Variant } from '../../engine/games/variants';
import { useLabStore } from '../../hooks/use-lab-host';
import type { RoomStore } from '../../stores/room/types';
import type { AsyncStorage } from '../../stores/saves/types';
import type { LabCallbacks } from '../../stores/study/lab/types';
import { labWords } from '../i18n/english/lab';
import { Frame, pickDisplay, type DisplayOptions } from '../table/frame';
import { ErrorMessage } from '../ui/error-boundary';
import { Lab } from './lab';

/** What `StrategyLab` takes. */
export interface StrategyLabProps extends Pick<DisplayOptions, 'theme' | 'strings'>, LabCallbacks {
  /** Who is seated at first: up to six built-in ids, `'shark'`, or `'custom'` for the sliders' bot. */
  bots?: readonly StrategyId[];
  /** How many hands are chosen at first. Default 5,000. */
  hands?: number;
  /** The game that is chosen at first. Default `'holdem'`. */
  variant?: Variant;
  /** Every run uses it, so that two runs differ only by what was changed. Default 0. */
  seed?: number | string;
  /** What the sliders' bot is called at first. */
  botName?: string;
  /** Where the sliders stand at first. Any that are left out take a middling value. */
  parameters?: Partial<StrategyParameters>;
  /** A room in which the visitor may save their bot as a profile. */
  room?: RoomStore;
  /** The key under which the visitor's settings are kept, or `false` to keep none. Default `'feltkit-lab'`. Read once. */
  persist?: string | false;
  /** Where they are kept. Default: the browser's IndexedDB. Read once. */
  storage?: AsyncStorage;
  className?: string;
  style?: CSSProperties;
}

/** Plays bots against each other in a Web Worker, and draws their winnings. A visitor can make one with six sliders, and take it away. */
export function StrategyLab(props: StrategyLabProps) {
  const { store, error, report } = useLabStore(props);
  return (
    <Frame {...pickDisplay(props)} aria-label={props.strings?.lab?.title ?? labWords.title}>
      {store ? <Lab {...props} host={{ store, report }} /> : <ErrorMessage error={error} />}
    </Frame>
  );
}
