import type { KeyboardEvent } from 'react';

/** Presses the button that claims a key in `aria-keyshortcuts`. As a key handler, it hears only its own table. */
export function pressHotkey(event: KeyboardEvent<HTMLElement>): void {
  const { key, ctrlKey, metaKey, altKey, repeat, currentTarget } = event;
  const typing = (event.target as Element).closest(
    '[role=dialog], select, textarea, input:not([type=range], [type=checkbox])',
  );
  if (ctrlKey || metaKey || altKey || repeat || typing || !/^[a-z]$/i.test(key)) return;
  const button = currentTarget.querySelector<HTMLElement>(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}
