import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useDisplay } from '../i18n/use-display';
import { flag } from './attributes';
import { Tool } from './tool';
import { useKeptFocus } from './use-kept-focus';

interface SidePanelProps {
  title: string;
  /** Whether it is open, on a screen that has no room to show it all the time. */
  isOpen: boolean;
  onClose: () => void;
  /** In sight while it is closed. One with the class `fk-side-opener` shows only where the panel has to be opened. */
  buttons: ReactNode;
  /** Where it has to be opened, the stage shrinks to make room for it, and is not covered. */
  movesStage?: boolean;
  children: ReactNode;
}

/** On a small screen the bar or the body may be hidden. If it has the focus then, the other takes it. */
function passFocus(from: HTMLElement, to: HTMLElement): void {
  const { activeElement } = from.getRootNode() as Document | ShadowRoot;
  if (from.contains(activeElement) && getComputedStyle(from).display === 'none')
    to.focus({ preventScroll: true });
}

/** One of a `Screen`'s panels. It stands beside the stage or under it where there is room, and otherwise opens over it. */
export function SidePanel({ title, isOpen, onClose, buttons, movesStage, children }: SidePanelProps) {
  const { strings } = useDisplay();
  // The bar takes the focus from a control that is removed.
  const bar = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const keptFocus = useKeptFocus(bar);
  useEffect(() => {
    passFocus(body.current!, bar.current!);
    passFocus(bar.current!, body.current!);
  });

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !isOpen) return;
    // What is around the panel has its own use for the key.
    event.stopPropagation();
    onClose();
  }
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears the keys of the controls inside it.
    <div
      className="fk-side"
      role="group"
      aria-label={title}
      data-open={flag(isOpen)}
      data-moves-stage={flag(movesStage)}
      onKeyDown={closeOnEscape}
      {...keptFocus}
    >
      <div ref={bar} className="fk-side-bar" tabIndex={-1}>
        <strong>{title}</strong>
        {buttons}
      </div>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it. */}
      <div ref={body} className="fk-side-body" tabIndex={0}>
        {isOpen && <Tool icon="close" label={strings.close} onClick={onClose} />}
        {children}
      </div>
    </div>
  );
}
