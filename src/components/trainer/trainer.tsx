import { useEffect, useRef, type CSSProperties } from 'react';
import type { PokerError } from '../../engine/errors';
import { useOwnStore } from '../../hooks/use-own-store';
import type { RunOptions } from '../../hooks/use-running';
import { reportTo } from '../../stores/runtime/call-host';
import { checkFunction } from '../../stores/runtime/option-checks';
import { createTrainer } from '../../stores/study/trainer/store';
import type { TrainerOptions } from '../../stores/study/trainer/types';
import type { DisplayOptions } from '../table/frame';
import { attempt } from '../ui/attempt';
import { ErrorBoundary, ErrorMessage } from '../ui/error-boundary';
import { TrainerScreen } from './screen';

/** What `Trainer` takes. `showPositions` is on by default, and so is `inBigBlinds` in the ready-made sets. */
export interface TrainerProps extends TrainerOptions, DisplayOptions, RunOptions {
  className?: string;
  style?: CSSProperties;
}

const CALLBACKS = ['onAnswer', 'onFinish', 'onError'] as const;

/** Says why there is nothing to ask. `onError` hears of it once, however often it is drawn. */
function Refusal({ error, onError }: Pick<TrainerProps, 'onError'> & { error: PokerError }) {
  const reported = useRef<string | null>(null);
  useEffect(() => {
    if (typeof onError !== 'function' || reported.current === error.message) return;
    reported.current = error.message;
    reportTo(onError, error);
  });
  return <ErrorMessage error={error} />;
}

function RunningTrainer(props: TrainerProps) {
  const made = useOwnStore<TrainerOptions, ReturnType<typeof createTrainer>>(props, createTrainer, CALLBACKS);
  const { error } = attempt(() =>
    CALLBACKS.forEach((name) => props[name] === undefined || checkFunction(name, props[name])),
  );
  if (!made.store || error)
    return <Refusal error={(made.store ? error : made.error) as PokerError} onError={props.onError} />;
  return <TrainerScreen trainer={made.store} {...props} />;
}

/** Drills: it shows a spot, grades the answer, explains it, and brings back what was missed. It needs no props. */
export function Trainer(props: TrainerProps) {
  const { drills, count, seed, persist } = props;
  // These are compared by value, so they may be written inline. Other values start the trainer again.
  const key = attempt(() => JSON.stringify([drills, count, seed, persist])).value;
  return (
    <ErrorBoundary resetKey={props}>
      <RunningTrainer key={key} {...props} />
    </ErrorBoundary>
  );
}
