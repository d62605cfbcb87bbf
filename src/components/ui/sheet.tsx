import { useEffect, useRef, type ReactNode } from 'react';
import { useDisplay } from '../i18n/use-display';
import { Icon } from './icon';

interface SheetProps {
  title: string;
  side: 'start' | 'end';
  onClose: () => void;
  children: ReactNode;
}

/** A panel over the felt. It is not modal, so play goes on under it; it takes focus and gives it back. */
export function Sheet({ title, side, onClose, children }: SheetProps) {
  const { strings } = useDisplay();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const sheet = root.current!;
    const scope = sheet.getRootNode() as Document | ShadowRoot;
    const opener = scope.activeElement as HTMLElement | null;
    sheet.focus({ preventScroll: true });
    return () => {
      const { activeElement, body } = sheet.ownerDocument;
      if (activeElement === body || sheet.contains(scope.activeElement))
        opener?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div ref={root} className="fk-sheet" role="dialog" aria-label={title} tabIndex={-1} data-side={side}>
      <div className="fk-sheet-head">
        <bdi>{title}</bdi>
        <Tool icon="close" label={strings.close} hotkey="Escape" onClick={onClose} />
      </div>
      {children}
    </div>
  );
}

interface ToolProps {
  icon: Parameters<typeof Icon>[0]['name'];
  label: string;
  hotkey?: string;
  expanded?: boolean;
  onClick: () => void;
}

export function Tool({ icon, label, hotkey, expanded, onClick }: ToolProps) {
  return (
    <button
      type="button"
      className="fk-tool"
      aria-label={label}
      title={label}
      aria-keyshortcuts={hotkey}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
