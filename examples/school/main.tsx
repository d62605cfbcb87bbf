import 'feltkit/styles.css';
import { StrictMode, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { Calculator } from './calculator';
import { Drills } from './drills';
import { Lesson } from './lesson';
import { Ranges } from './ranges';
import './school.css';

const PAGES = [
  { hash: '#lesson', name: 'Lesson', Page: Lesson },
  { hash: '#drills', name: 'Drills', Page: Drills },
  { hash: '#ranges', name: 'Ranges', Page: Ranges },
  { hash: '#calculator', name: 'Calculator', Page: Calculator },
];

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function School() {
  const current = useSyncExternalStore(onHashChange, () => location.hash);
  const page = PAGES.find(({ hash }) => hash === current) ?? PAGES[0];
  return (
    <>
      <header>
        <a href="#lesson" className="name" aria-label="Fifth Street Poker School">
          ♠ <span>Fifth Street Poker School</span>
        </a>
        <nav>
          {PAGES.map(({ hash, name }) => (
            <a key={hash} href={hash} aria-current={hash === page.hash ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <page.Page />
      </main>
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <School />
  </StrictMode>,
);
