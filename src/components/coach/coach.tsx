import { useContext, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { KnownRanges } from '../../engine/coach/turn';
import type { Advice } from '../../engine/coach/types';
import type { PokerError } from '../../engine/errors';
import type { TableView } from '../../engine/table/view';
import type { TableClient } from '../../stores/client/types';
import { checkBoolean, checkFunction } from '../../stores/runtime/option-checks';
import type { HandReview } from '../../stores/study/coach';
import { screenClientOf, type ScreenClient } from '../../stores/table/screen-client';
import type { TableStore } from '../../stores/table/types';
import type { MoneyOptions } from '../i18n/currency';
import { TableContext } from '../poker-table/live-table';
import { Frame, pickDisplay, type DisplayOptions } from '../table/frame';
import { placedIn } from '../table/placed-children';
import { attempt } from '../ui/attempt';
import { ErrorMessage } from '../ui/error-boundary';
import { CoachPanel } from './coach-panel';

/** What `Coach` takes. */
export interface CoachProps extends Pick<DisplayOptions, 'theme' | 'strings' | 'inBigBlinds'>, MoneyOptions {
  /** The table to coach at. As a child of a table, the coach needs none, and shares its theme, words and amounts. */
  store?: TableStore | TableClient;
  /** Shows the advice on each of the player's turns, with no press. Default false. */
  auto?: boolean;
  /** `false` gives no advice during a hand, and leaves only the review after it. Default true. */
  hints?: boolean;
  /** By seat, the hands that an opponent is known to have played before the flop, in place of the coach's guess. */
  ranges?: KnownRanges;
  /** `false` estimates every value, which takes a small part of the time and memory. Default true. */
  solve?: boolean;
  /** Is called once for each turn on which advice is shown. */
  onAdvice?: (advice: Advice, view: TableView) => void;
  /** Is called after each hand of no-limit hold'em in which the player chose a move, once its moves are graded. */
  onReview?: (review: HandReview) => void;
  /** Hears of advice, a grade or a callback that failed. The coach goes on. Default: `console.error`. */
  onError?: (error: PokerError) => void;
  className?: string;
  style?: CSSProperties;
}

function settingsOf({
  auto = false,
  hints = true,
  solve = true,
  ranges,
  onAdvice,
  onReview,
  onError,
}: CoachProps) {
  const callbacks = { onAdvice, onReview, onError };
  for (const [name, callback] of Object.entries(callbacks))
    if (callback !== undefined) checkFunction(name, callback);
  for (const [name, value] of Object.entries({ auto, hints, solve })) checkBoolean(name, value);
  return { auto, hints, solve, ranges, ...callbacks };
}

/** Away from its table, the coach has a frame of its own. It follows the player's choice of big blinds. */
function OwnFrame({ client, ...props }: CoachProps & { client: ScreenClient; children: ReactNode }) {
  const bigBlind = useStore(client, ({ view }) => view.bigBlind);
  const chosen = useStore(client, ({ preferences }) => preferences?.inBigBlinds);
  const display = { ...pickDisplay(props), bigBlind, inBigBlinds: chosen ?? props.inBigBlinds };
  return (
    <Frame {...display} role={undefined} aria-label={undefined}>
      {props.children}
    </Frame>
  );
}

function CoachOfTable(props: CoachProps) {
  const around = useContext(TableContext);
  const client = props.store ? screenClientOf(props.store) : around;
  if (!client)
    return <ErrorMessage error="Coach needs a table: make it a child of PokerTable, or pass it a store." />;
  const settings = attempt(() => settingsOf(props));
  if (!settings.value) return <ErrorMessage error={settings.error} />;
  const panel = <CoachPanel client={client} {...settings.value} />;
  if (around) return panel;
  return (
    <OwnFrame {...props} client={client}>
      {panel}
    </OwnFrame>
  );
}

/** On a player's turn, what each move is worth and why; and after each hand, a grade for each of their decisions. */
export const Coach = /* @__PURE__ */ placedIn('panels', CoachOfTable);
