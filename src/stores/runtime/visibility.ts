interface Holdable {
  hold: () => () => void;
}

export const isPageHidden = (): boolean =>
  typeof document !== 'undefined' && document.visibilityState === 'hidden';

/** A switch that holds a store while it is on. */
function createHold(store: Holdable): (held: boolean) => void {
  let release: (() => void) | null = null;
  return (held) => {
    if (held) release ??= store.hold();
    else {
      release?.();
      release = null;
    }
  };
}

/** Rests a store while its page is hidden. Returns the clean-up. */
export function restWhileHidden(store: Holdable): () => void {
  if (typeof document === 'undefined') return () => {};
  const setHeld = createHold(store);
  const update = () => setHeld(isPageHidden());
  update();
  document.addEventListener('visibilitychange', update);
  return () => {
    document.removeEventListener('visibilitychange', update);
    setHeld(false);
  };
}

/** Rests a store while an element is scrolled out of sight. Returns the clean-up. */
export function restWhileOffScreen(store: Holdable, element: Element): () => void {
  if (typeof IntersectionObserver === 'undefined') return () => {};
  const setHeld = createHold(store);
  const observer = new IntersectionObserver((entries) =>
    setHeld(!entries[entries.length - 1].isIntersecting),
  );
  observer.observe(element);
  return () => {
    observer.disconnect();
    setHeld(false);
  };
}
