import { useDecisionTimer } from '../../hooks/use-decision-timer';
import type { TableStore } from '../../stores/table/types';
import { useDisplay } from '../i18n/display';
import { TimerRing } from '../table/timer-ring';

/** The only component that hears the countdown, so a tick renders the ring alone. */
export function LiveTimer({ store, seat, paused }: { store: TableStore; seat: number; paused: boolean }) {
  const { strings } = useDisplay();
  const timer = useDecisionTimer(store);
  if (timer?.seat !== seat) return null;
  const { remaining, duration, timeBank } = timer;
  return (
    <TimerRing
      remaining={remaining}
      duration={duration}
      timeBank={timeBank}
      paused={paused}
      aria-label={strings.timeLeft}
      getValueLabel={strings.secondsLeft}
    />
  );
}
