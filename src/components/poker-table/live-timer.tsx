import { useCountdown } from '../../hooks/use-decision-timer';
import type { Countdown } from '../../stores/client/types';
import { useDisplay } from '../i18n/use-display';
import { TimerRing } from '../table/timer-ring';

/** The only component that hears the countdown, so a tick renders the ring alone. */
export function LiveTimer({
  countdown,
  seat,
  paused,
}: {
  countdown: Countdown;
  seat: number;
  paused: boolean;
}) {
  const { strings } = useDisplay();
  const timer = useCountdown(countdown);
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
