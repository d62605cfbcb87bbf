import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
// No test here measures time, so a busy machine is no reason for `findBy` to give up.
configure({ asyncUtilTimeout: 60_000 });
afterEach(cleanup);
