import { forwardRef, type HTMLAttributes } from 'react';
import { useSmallPartDisplay } from '../i18n/display';
import { classes } from '../ui/attributes';

/** What `TiltBadge` takes. */
export interface TiltBadgeProps extends HTMLAttributes<HTMLSpanElement> {
  /** From 0 to 5. */
  level: number;
  /** Default: `calm` below 2, `tilted` up to 4, then `steaming`. */
  label?: string;
}

/** How tilted a bot is: a flame, the level and a word. */
export const TiltBadge = /* @__PURE__ */ forwardRef<HTMLSpanElement, TiltBadgeProps>(function TiltBadge(
  { level, label, className, children, ...rest },
  ref,
) {
  const { strings } = useSmallPartDisplay();
  const state = level >= 5 ? 'steaming' : level >= 2 ? 'tilted' : 'calm';
  const word = label ?? state;
  const shown = Object.hasOwn(strings.tiltLabels, word) ? strings.tiltLabels[word] : word;
  const said = `${strings.tiltLevel(level)}: ${shown}`;
  return (
    <span
      ref={ref}
      role="img"
      aria-label={said}
      title={said}
      data-state={state}
      data-level={level}
      {...rest}
      className={classes('fk-tilt', className)}
    >
      <svg viewBox="0 0 12 14" aria-hidden="true">
        <path d="M6.5 0c.4 3.2 5 4.6 5 8.8A5.4 5.2 0 0 1 6 14 5.4 5.2 0 0 1 .5 8.8c0-1.8.9-3.1 2-4.1 0 1.4.6 2.2 1.4 2.4C3.5 4.2 4.3 1.6 6.5 0z" />
      </svg>
      {level}
      <span className="fk-tilt-label">{shown}</span>
      {children}
    </span>
  );
});
