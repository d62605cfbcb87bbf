/**
 * The one rule against stray taps: a control that has just appeared, moved or changed its price ignores them.
 * A finger needs a moment to change course, so a tap in that time was aimed at whatever was there before.
 *
 * A control changes its price by being replaced, so give it a React `key` that holds the price. Clicks that a
 * script makes are aimed by name and not by place, so they always count, and a host's tests need not wait.
 */

/** In milliseconds. It is also the usual limit of a double click. */
export const SETTLE_TIME = 500;

/** A control that shifts by no more pixels than this is still under the finger that was aimed at it. */
const SMALL_SHIFT = 6;

const CONTROLS = 'button, a[href], label, input, select, [role=button]';

/** The kit's own moves, which are replaced as their prices change. */
const KEYED_BY_PRICE = '.fk-controls *';

/** Every event by which a press can work a control. */
const PRESSES = ['pointerdown', 'mousedown', 'touchstart', 'click'];

interface Watched {
  place: readonly [left: number, top: number];
  /** When it came to rest, on the clock of events' time stamps. */
  settledAt: number;
  /** While it is settling, this ends that. */
  stopSettling?: () => void;
}

/** Where an element is on the page, whatever is scrolled or animated. */
function placeOf(element: HTMLElement): Watched['place'] {
  let [left, top] = [0, 0];
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    left += box.offsetLeft;
    top += box.offsetTop;
  }
  return [left, top];
}

export const isSettling = (control: Element): boolean => control.hasAttribute('data-settling');

/** Marks a control as settling, for styles, screen readers and browser tests. Returns the undo. */
function markSettling(control: HTMLElement): () => void {
  const wasEnabled = !control.hasAttribute('aria-disabled');
  control.setAttribute('data-settling', '');
  if (wasEnabled) control.setAttribute('aria-disabled', 'true');
  // Whoever draws the control may disable it meanwhile, and that must stay.
  let isStillOurs = wasEnabled;
  const writes = new MutationObserver(() => (isStillOurs = false));
  writes.observe(control, { attributeFilter: ['aria-disabled'] });
  return () => {
    control.removeAttribute('data-settling');
    if (isStillOurs && writes.takeRecords().length === 0) control.removeAttribute('aria-disabled');
    writes.disconnect();
  };
}

/** Calls back when an element's content changes, or anything around it that could move it. Returns the clean-up. */
function watchLayout(root: HTMLElement, onChange: () => void): () => void {
  const sizes = typeof ResizeObserver === 'undefined' ? null : new ResizeObserver(onChange);
  const mutations = new MutationObserver(onChange);
  mutations.observe(root, { childList: true, subtree: true });
  const surroundings = new MutationObserver(() => {
    watchSurroundings();
    onChange();
  });

  function watchSurroundings(): void {
    for (let box: Node | null = root; box?.parentNode;) {
      const parent: Node = box.parentNode;
      surroundings.observe(parent, { childList: true });
      for (let earlier = box as Element | null; earlier; earlier = earlier.previousElementSibling)
        sizes?.observe(earlier);
      box = parent instanceof ShadowRoot ? parent.host : parent;
    }
  }
  watchSurroundings();
  return () => [sizes, mutations, surroundings].forEach((observer) => observer?.disconnect());
}

/** Holds every control inside an element to the rule, until `stop`. */
export function guardTaps(root: HTMLElement) {
  const watched = new Map<HTMLElement, Watched>();
  /** When the finger or the mouse button last went down. */
  let pressedAt = 0;
  /** A host may make any element a control. One that is not recognised waits from the last change of prices. */
  let pricesSettleAt = 0;

  function unsettle(control: HTMLElement, state: Watched): void {
    state.stopSettling?.();
    const unmark = markSettling(control);
    const timer = setTimeout(() => state.stopSettling?.(), SETTLE_TIME);
    state.settledAt = Infinity;
    state.stopSettling = () => {
      clearTimeout(timer);
      unmark();
      state.settledAt = performance.now();
      state.stopSettling = undefined;
    };
  }

  function lookForChanges(): void {
    for (const [control, state] of watched) {
      if (root.contains(control)) continue;
      state.stopSettling?.();
      watched.delete(control);
    }
    const controls = Array.from(root.querySelectorAll<HTMLElement>(CONTROLS));
    const places = controls.map(placeOf);
    controls.forEach((control, at) => {
      const place = places[at];
      const known = watched.get(control);
      if (known?.place.every((pixels, axis) => Math.abs(pixels - place[axis]) <= SMALL_SHIFT)) return;
      const state = Object.assign(known ?? { settledAt: Infinity }, { place });
      watched.set(control, state);
      unsettle(control, state);
    });
  }

  function onPress(event: Event): void {
    if (!event.isTrusted) return;
    if (event.type === 'pointerdown') pressedAt = event.timeStamp;
    const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
    // A click from the keyboard has a `detail` of 0, and no press before it.
    const aimedAt =
      event.type === 'click' && (event as MouseEvent).detail === 0 ? event.timeStamp : pressedAt;
    if (aimedAt >= (watched.get(control!)?.settledAt ?? pricesSettleAt)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const stopWatching = watchLayout(root, lookForChanges);
  for (const type of PRESSES) root.addEventListener(type, onPress, { capture: true, passive: false });
  lookForChanges();

  return {
    /** For the controls that a host draws, which may show a price without being replaced. */
    pricesChanged() {
      pricesSettleAt = performance.now() + SETTLE_TIME;
      for (const [control, state] of watched) if (!control.matches(KEYED_BY_PRICE)) unsettle(control, state);
    },
    stop: () => {
      stopWatching();
      for (const type of PRESSES) root.removeEventListener(type, onPress, { capture: true });
      for (const state of watched.values()) state.stopSettling?.();
    },
  };
}
