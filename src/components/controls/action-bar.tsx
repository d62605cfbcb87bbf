import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  type HTMLAttributes,
  type MouseEvent,
} from 'react';
import type { Move } from '../../engine/hand/types';
import type { TableView } from '../../engine/table/view';
import { classes } from '../attributes';
import { useDisplay } from '../display/context';
import { PreActions, usePreAction } from './pre-actions';
import { TurnControls } from './turn-controls';
import { useKeptFocus } from './use-kept-focus';

/** What `ActionBar` takes. */
export interface ActionBarProps extends HTMLAttributes<HTMLDivElement> {
  view: TableView;
  /** Gets the chosen move and the turn that it was chosen for: a store's `act` fits. */
  onAct: (move: Move, turnId: number | null) => unknown;
}

/** For this many milliseconds after a Check is taken away, a click is taken to have been aimed at it. */
const STRAY_CLICK = 600;

/** Tells a click that was meant for a Check from one that is meant for the Call in its place. */
function useStrayClicks(canCheck: boolean) {
  const answered = useRef(false);
  const withdrawnAt = useRef(-Infinity);
  useEffect(() => {
    if (!canCheck) return;
    answered.current = false;
    return () => {
      if (!answered.current) withdrawnAt.current = performance.now();
    };
  }, [canCheck]);

  return (move: Move, click?: MouseEvent): boolean => {
    // `detail` counts the clicks in a row; it is 0 from the keyboard.
    const clicks = click?.detail ?? 0;
    const early =
      clicks > 0 && move.action === 'call' && performance.now() - withdrawnAt.current < STRAY_CLICK;
    const stray = early || (clicks > 1 && move.action === 'call');
    answered.current ||= !stray;
    return stray;
  };
}

/**
 * The viewer's controls: moves and bet sizes on their turn, and moves in advance before it. Children are shown
 * while it is not their turn. Its height never changes, so the page does not jump.
 */
export const ActionBar = /* @__PURE__ */ forwardRef<HTMLDivElement, ActionBarProps>(function ActionBar(
  { view, onAct, className, children, ...rest },
  ref,
) {
  const { strings } = useDisplay();
  const { legal, turnId } = view;
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current!);
  const keptFocus = useKeptFocus(root);

  const isStray = useStrayClicks(legal?.call === 0);
  const play = (move: Move, click?: MouseEvent) => void (isStray(move, click) || onAct(move, turnId));
  const { due, ...preAction } = usePreAction(view, play);
  const acting = legal !== null && !due;

  return (
    <div
      ref={root}
      role="group"
      aria-label={strings.yourActions}
      tabIndex={-1}
      {...keptFocus}
      data-betting={view.betting}
      data-state={acting ? 'acting' : 'waiting'}
      {...rest}
      className={classes('fk-action-bar', className)}
    >
      {acting ? (
        <TurnControls
          key={`${turnId} ${legal.call} ${legal.raise?.min}`}
          view={view}
          legal={legal}
          play={play}
        />
      ) : (
        <>
          <PreActions {...preAction} />
          <div className="fk-extras">{children}</div>
        </>
      )}
    </div>
  );
});
