import { useEffect, useRef, useState } from 'react';

type Callback = ((...args: unknown[]) => unknown) | undefined;

type Made<Store> = { store: Store } | { store: null; error: unknown };

/**
 * The store that was passed, or else one made once from the props, whose callbacks are always the latest. Props
 * that are refused give an `error`, and are tried again when they change.
 */
export function useOwnStore<Config extends object, Store>(
  props: Config & { store?: Store },
  create: (config: Config) => Store,
  callbacks: readonly (keyof Config)[] = [],
): Made<Store> {
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));

  function make(): Made<Store> {
    const forward =
      (name: keyof Config) =>
      (...args: unknown[]) =>
        ((latest.current[name] as Callback) ?? (name === 'onError' ? console.error : undefined))?.(...args);
    try {
      return {
        store: create({ ...props, ...Object.fromEntries(callbacks.map((name) => [name, forward(name)])) }),
      };
    } catch (error) {
      return { store: null, error };
    }
  }

  const [own, setOwn] = useState(() => (props.store ? null : make()));
  if (props.store) return { store: props.store };
  if (own?.store) return own;
  const made = make();
  if (made.store) setOwn(made);
  return made;
}
