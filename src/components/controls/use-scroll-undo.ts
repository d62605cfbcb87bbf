import { useRef, type TouchEvent } from 'react';

/** How far a finger moves, in pixels, before its direction is clear. */
const CLEAR_MOVE = 8;

interface Swipe {
  x: number;
  y: number;
  valueBefore: number;
  direction?: 'along' | 'scroll';
}

/**
 * A browser moves a slider under a finger before it knows that the finger is scrolling the page. This puts the value
 * back once that is clear. Spread `handlers` on the slider, and ignore its changes while `isScrolling`.
 */
export function useScrollUndo(value: number, setValue: (value: number) => void) {
  const swipe = useRef<Swipe | null>(null);

  function onTouchMove({ touches }: TouchEvent): void {
    const { clientX, clientY } = touches[0];
    const started = swipe.current;
    if (!started || started.direction) return;
    const [across, down] = [Math.abs(clientX - started.x), Math.abs(clientY - started.y)];
    if (Math.max(across, down) < CLEAR_MOVE) return;
    started.direction = down > across ? 'scroll' : 'along';
    if (started.direction === 'scroll') setValue(started.valueBefore);
  }

  // The slider's last change comes after the touch has ended, in the same task.
  function onTouchEnd(): void {
    const ended = swipe.current;
    setTimeout(() => swipe.current === ended && (swipe.current = null));
  }

  return {
    isScrolling: () => swipe.current?.direction === 'scroll',
    handlers: {
      onTouchStart({ touches }: TouchEvent) {
        swipe.current = { x: touches[0].clientX, y: touches[0].clientY, valueBefore: value };
      },
      onTouchMove,
      onTouchEnd,
      onTouchCancel: onTouchEnd,
    },
  };
}
