/** The lab's dealings with its host: the first values that it is given, and the callbacks that it calls. */
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { PokerError } from '../engine/errors';
import { callHost, reportTo, type Report } from '../stores/runtime/call-host';
import { makeBot, type LabBot } from '../stores/study/lab/bot';
import { createLabStore, type LabOptions, type LabStore } from '../stores/study/lab/settings';
import type { LabCallbacks, LabResult } from '../stores/study/lab/types';
import type { LabRun } from './use-lab';

/** Calls back once for each new value, with whichever callback the host gave last. */
function useTell<Value>(
  name: string,
  callback: ((value: Value) => unknown) | undefined,
  value: Value | null,
  report: Report,
): void {
  const told = useRef<Value | null>(null);
  useEffect(() => {
    if (value === null || value === told.current) return;
    told.current = value;
    callHost(name, () => callback?.(value), report);
  });
}

function resultOf(run: LabRun | null): LabResult | null {
  const last = run?.reports.at(-1);
  if (!run || !last || last.hands < last.total) return null;
  const { bots, name, parameters, variant, seed } = run.job;
  const bot = bots.includes('custom') ? makeBot(name, parameters) : null;
  // The host gets copies, so that it may sort them and leave the lab's table as it is.
  return {
    ...structuredClone({ hands: last.hands, players: last.players }),
    bots: [...bots],
    bot,
    variant,
    seed,
  };
}

/** The options are read once. A bad one gives an `error` and no store, since to throw would stop a server's render. */
export function useLabStore(props: LabOptions & LabCallbacks) {
  const onError = useRef(props.onError);
  useEffect(() => void (onError.current = props.onError));
  const report = useCallback((error: PokerError) => reportTo(onError.current, error), []);
  // eslint-disable-next-line react-hooks/refs -- The store reports nothing before an effect has told it to load.
  const [made] = useState((): { store?: LabStore; error?: unknown } => {
    try {
      return { store: createLabStore(props, report) };
    } catch (error) {
      return { error };
    }
  });
  useEffect(() => void made.store?.getState().load(), [made]);
  return { ...made, report };
}

export interface LabHost {
  store: LabStore;
  report: Report;
}

/** Gives the visitor's bot, and tells the host of it and of each finished run. */
export function useLabBot(
  { store, report }: LabHost,
  callbacks: LabCallbacks,
  defaultName: string,
  run: LabRun | null,
): LabBot {
  const { settings, isLoaded } = useStore(store);
  const name = settings.name.trim() || defaultName;
  const bot = useMemo(() => makeBot(name, settings.parameters), [name, settings.parameters]);
  const result = useMemo(() => resultOf(run), [run]);
  useTell('onBotChange', callbacks.onBotChange, isLoaded ? bot : null, report);
  useTell('onResult', callbacks.onResult, result, report);
  return bot;
}
