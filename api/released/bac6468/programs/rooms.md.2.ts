import type { AsyncStorage } from 'feltkit';

async function call(key: string, init?: RequestInit) {
  const response = await fetch(`/api/saves/${encodeURIComponent(key)}`, init);
  if (!response.ok && (init || response.status !== 404)) throw new Error(`status ${response.status}`);
  return response.ok ? response.text() : null;
}

export const storage: AsyncStorage = {
  getItem: (key) => call(key),
  setItem: (key, body) => call(key, { method: 'PUT', body }),
};
export {};
