import '@fontsource/inter/400.css';
import '@fontsource/inter/600.css';
import '@fontsource/inter/700.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished } from 'vitest';
import '../../src/styles/index.css';

// One font on every machine, so that what is measured does not depend on what is installed. Inter is on the wide side.
for (const token of ['--fk-font', '--fk-card-font'])
  document.documentElement.style.setProperty(token, 'Inter');
await Promise.all([400, 600, 700].map((weight) => document.fonts.load(`${weight} 1em Inter`, 'Añ½⅓')));

/** Renders into a container of a given width, and cleans up when the test ends. */
export function mount(element, width = 1200) {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.width = `${width}px`;
  const root = createRoot(container);
  const render = (next) => flushSync(() => root.render(next));
  render(element);
  onTestFinished(() => {
    root.unmount();
    container.remove();
  });
  return { container, render };
}

/** Waits until no control ignores taps for being new. */
export const controlsAtRest = (container) =>
  expect.poll(() => container.querySelector('[data-settling]'), { timeout: 30_000 }).toBeNull();

export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
