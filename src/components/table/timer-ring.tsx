import { forwardRef, type CSSProperties, type HTMLAttributes } from 'react';
import { classes, flag } from '../ui/attributes';

/** What `TimerRing` takes. */
export interface TimerRingProps extends HTMLAttributes<HTMLSpanElement> {
  /** Seconds left. */
  remaining: number;
  /** The seconds that the countdown started from. */
  duration: number;
  /** Holds the ring still. Otherwise it drains over the second that it shows. */
  paused?: boolean;
  /** Marks the seconds as a time bank's. */
  timeBank?: boolean;
  /** What a screen reader says for the value. */
  getValueLabel?: (seconds: number) => string;
}

const LOW_SECONDS = 3;

const inEnglish = (seconds: number) => `${seconds} ${seconds === 1 ? 'second' : 'seconds'} left`;

/** A countdown as a ring and a number. It only draws: the store keeps the time. */
export const TimerRing = /* @__PURE__ */ forwardRef<HTMLSpanElement, TimerRingProps>(function TimerRing(
  { remaining, duration, paused, timeBank, getValueLabel = inEnglish, className, children, ...rest },
  ref,
) {
  const seconds = Math.min(Math.ceil(duration), Math.max(0, Math.ceil(remaining))) || 0;
  const share = (left: number) => (duration > 0 ? Math.max(0, left) / duration : 0);
  const arc = { '--from': 1 - share(seconds), '--to': 1 - share(seconds - 1) } as CSSProperties;
  return (
    <span
      ref={ref}
      role="progressbar"
      aria-label="Time to act"
      aria-valuemin={0}
      aria-valuemax={duration}
      aria-valuenow={seconds}
      aria-valuetext={getValueLabel(seconds)}
      data-state={seconds === 0 ? 'expired' : seconds <= LOW_SECONDS ? 'low' : 'running'}
      data-paused={flag(paused)}
      data-time-bank={flag(timeBank)}
      {...rest}
      className={classes('fk-timer', className)}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        <circle key={seconds} className="fk-timer-arc" cx="20" cy="20" r="18" pathLength="1" style={arc} />
      </svg>
      <span>{children ?? seconds}</span>
    </span>
  );
});
