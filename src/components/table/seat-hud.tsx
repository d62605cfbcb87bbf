import { forwardRef, type HTMLAttributes } from 'react';
import type { SeatView } from '../../engine/table/view';
import { useDisplay } from '../i18n/use-display';
import { classes } from '../ui/attributes';
import { Figures, NO_FIGURE } from '../ui/figures';
import { ratioText } from '../ui/ratio-text';

/** What `SeatHud` takes. */
export interface SeatHudProps extends HTMLAttributes<HTMLDivElement> {
  /** One of `view.seats`. */
  seat: SeatView;
}

const RATIOS = [
  'vpip',
  'pfr',
  'limp',
  'threeBet',
  'foldToThreeBet',
  'cBet',
  'foldToCBet',
  'wentToShowdown',
  'wonAtShowdown',
  'aggressionFactor',
] as const;

/** The type is a guess, however well it fits. */
const MOST_CONFIDENCE = 0.999;

/** What the table has seen of a player: their type, statistics, timing and mistakes, and a bot's last reasons. */
export const SeatHud = /* @__PURE__ */ forwardRef<HTMLDivElement, SeatHudProps>(function SeatHud(
  { seat, className, children, ...rest },
  ref,
) {
  const display = useDisplay();
  const { strings, percent, decimal } = display;
  const { hud } = strings;
  const { stats, classification, lastDecision } = seat;
  const { archetype, confidence } = classification;
  const mean = (value: number, outOf = 0) => (value > 0 || outOf > 0 ? decimal(value) : NO_FIGURE);
  const decisions = stats.decisions ?? stats.hands;
  return (
    <div ref={ref} data-archetype={archetype ?? undefined} {...rest} className={classes('fk-hud', className)}>
      <div className="fk-verdict">
        <strong>
          {archetype
            ? hud.playsLike(
                strings.strategies[archetype],
                percent(Math.min(MOST_CONFIDENCE, confidence ?? 0)),
              )
            : hud.tooFewHands}
        </strong>
        <span>{hud.record(stats.hands, stats.wins, stats.losses)}</span>
        {seat.bot && <span>{hud.moods[seat.mood]}</span>}
      </div>
      {lastDecision && (
        <div className="fk-verdict">
          <strong>{hud.why(strings.actions[lastDecision.action])}</strong>
          <span>{lastDecision.reasoning ?? hud.reasonsHidden}</span>
        </div>
      )}
      <Figures rows={RATIOS.map((name) => [hud[name], ...ratioText(stats, name, display)])} />
      <Figures
        title={hud.seconds}
        rows={(['fold', 'call', 'raise'] as const).map((kind) => [
          strings.actions[kind],
          mean(stats.decisionTimes[kind], stats.timed?.[kind]),
        ])}
      />
      <Figures
        title={hud.mistakes(mean(stats.skill.mistakes, decisions))}
        rows={(['timeouts', 'freeFolds', 'badCalls'] as const).map((kind) => [
          hud[kind],
          mean(stats.skill[kind], decisions),
        ])}
      />
      {children}
    </div>
  );
});
