/**
 * React's development build records a stack, a task and a timing for each element, for a browser's developer tools.
 * That is much of the cost of a render, and no test reads them. Its checks, its warnings and StrictMode are untouched.
 * This must load before React DOM and the JSX runtime, which look for the two functions once.
 */
import React from 'react';

console.createTask = undefined;
console.timeStamp = undefined;

// React 19 stops recording stacks once this count is high, and sets it back each second. React 18 has no such count.
const internals = React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
if (internals)
  Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {} });
