import { forwardRef, type HTMLAttributes } from 'react';
import type { SeatView } from '../../engine/table/view';
import { classes } from '../attributes';
import { useDisplay } from '../display/context';
import { Figures } from './figures';

/** What `SeatHud` takes. */
export interface SeatHudProps extends HTMLAttributes<HTMLDivElement> {
  /** One of `view.seats`. */
  seat: SeatView;
}

const SHARES = [
  'vpip',
  'pfr',
  'limp',
  'threeBet',
  'foldToThreeBet',
  'cBet',
  'foldToCBet',
  'wentToShowdown',
  'wonAtShowdown',
] as const;

/** What the table has seen of a player: their type, statistics, timing and mistakes, and a bot's last reasons. */
export const SeatHud = /* @__PURE__ */ forwardRef<HTMLDivElement, SeatHudProps>(function SeatHud(
  { seat, className, ...rest },
  ref,
) {
  const { strings, percent, decimal } = useDisplay();
  const { hud } = strings;
  const { stats, classification, lastDecision } = seat;
  const { archetype, confidence } = classification;
  return (
    <div ref={ref} data-archetype={archetype ?? undefined} {...rest} className={classes('fk-hud', className)}>
      <div className="fk-verdict">
        <strong>
          {archetype
            ? hud.playsLike(strings.strategies[archetype], percent(confidence ?? 0))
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
      <Figures
        rows={[
          ...SHARES.map((name): [string, string] => [
            hud[name],
            stats.hands > 0 ? percent(stats[name]) : '–',
          ]),
          [hud.aggressionFactor, decimal(stats.aggressionFactor)],
        ]}
      />
      <Figures
        title={hud.seconds}
        rows={(['fold', 'call', 'raise'] as const).map((kind) => [
          strings.actions[kind],
          decimal(stats.decisionTimes[kind]),
        ])}
      />
      <Figures
        title={hud.mistakes(decimal(stats.skill.mistakes))}
        rows={(['timeouts', 'freeFolds', 'badCalls'] as const).map((kind) => [
          hud[kind],
          decimal(stats.skill[kind]),
        ])}
      />
    </div>
  );
});
