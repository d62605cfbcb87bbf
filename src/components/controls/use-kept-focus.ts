import { useEffect, useRef, type RefObject } from 'react';

/**
 * Controls come and go with each turn. When the one that has focus goes, this gives focus to their container, so
 * that hotkeys still work and Tab goes on from the table and not from the top of the page.
 */
export function useKeptFocus(container: RefObject<HTMLElement | null>): void {
  const focused = useRef<Element | null>(null);

  useEffect(() => {
    const element = container.current!;
    const onFocusIn = (event: FocusEvent) => (focused.current = event.target as Element);
    const onFocusOut = ({ target }: FocusEvent) => {
      // A control that is being removed blurs too, and only afterwards can the two be told apart.
      queueMicrotask(() => {
        if (focused.current === target && (target as Element).isConnected) focused.current = null;
      });
    };
    element.addEventListener('focusin', onFocusIn);
    element.addEventListener('focusout', onFocusOut);
    return () => {
      element.removeEventListener('focusin', onFocusIn);
      element.removeEventListener('focusout', onFocusOut);
    };
  }, [container]);

  useEffect(() => {
    const element = container.current;
    if (!element || !focused.current || focused.current.isConnected) return;
    focused.current = null;
    const { activeElement, body } = element.ownerDocument;
    if (activeElement === body) element.focus({ preventScroll: true });
  });
}
