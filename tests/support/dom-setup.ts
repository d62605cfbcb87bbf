import './react-without-profiling';
import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, vi } from 'vitest';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
// No test here measures time, so a busy machine is no reason for `findBy` to give up.
configure({ asyncUtilTimeout: 60_000 });
afterEach(cleanup);

// Files share a process. Each gets the components afresh, with nothing loaded on demand yet, and leaves no trace.
vi.resetModules();
afterAll(() => {
  vi.resetAllMocks();
  vi.restoreAllMocks();
  vi.useRealTimers();
  localStorage.clear();
  // `userEvent.setup` gives the navigator a clipboard.
  delete navigator.clipboard;
});
