import { createContext, useContext, useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { guardTaps } from './tap-guard';

const IsGuarded = /* @__PURE__ */ createContext(false);

/** Has the controls inside an element ignore stray taps. When `prices` changes, those that a host draws count as changed. */
export function useTapGuard(element: RefObject<HTMLElement | null>, prices?: string): void {
  const isGuarded = useContext(IsGuarded);
  const guard = useRef<ReturnType<typeof guardTaps>>(undefined);
  useEffect(() => {
    if (isGuarded) return;
    guard.current = guardTaps(element.current!);
    return guard.current.stop;
  }, [element, isGuarded]);
  useEffect(() => guard.current?.pricesChanged(), [prices]);
}

/** `useTapGuard` around controls that have no element of their own in the kit. It takes up no room. */
export function TapGuard({ prices, children }: { prices?: string; children: ReactNode }) {
  const root = useRef<HTMLDivElement>(null);
  useTapGuard(root, prices);
  return (
    <div ref={root} className="fk-guard">
      <IsGuarded.Provider value>{children}</IsGuarded.Provider>
    </div>
  );
}
