import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { onTestFinished } from 'vitest';
import '../../src/styles/index.css';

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

export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
