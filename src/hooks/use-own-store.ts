import { useEffect, useRef, useState } from 'react';

type Callback = ((...args: unknown[]) => unknown) | undefined;

/**
 * The store that was passed, or else one made once from the props, whose callbacks are always the latest. Props
 * that are refused give an `error`, and are tried again when they change.
 */
export function useOwnStore<Config extends object, Store>(
  props: Config & { store?: Store },
  create: (config: Config) => Store,
  callbacks: readonly (keyof Config)[] = [],
): { store: Store } | { store: null; error: unknown } {
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));
  const [own, setOwn] = useState<Store | null>(null);
  const known = props.store ?? own;
  if (known) return { store: known };

  const forward =
    (name: keyof Config) =>
    (...args: unknown[]) =>
      ((latest.current[name] as Callback) ?? (name === 'onError' ? console.error : undefined))?.(...args);
  try {
    const store = create({ ...props, ...Object.fromEntries(callbacks.map((name) => [name, forward(name)])) });
    setOwn(store);
    return { store };
  } catch (error) {
    return { store: null, error };
  }
}
