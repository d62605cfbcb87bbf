import { useState } from 'react';

/** Runs what a button asks for, and keeps its result to show: the text that it gives, or why it was refused. */
export function useAttempt() {
  const [{ text, failed }, setResult] = useState({ text: '', failed: false });

  function attempt(work: () => string | void | { error?: string }): boolean {
    try {
      const result = work() ?? '';
      if (typeof result === 'object' && result.error) throw new Error(result.error);
      setResult({ text: typeof result === 'string' ? result : '', failed: false });
      return true;
    } catch (error) {
      fail(error);
      return false;
    }
  }
  const fail = (error: unknown) => setResult({ text: (error as Error).message, failed: true });

  const message = (
    <div className={failed ? 'fk-warning' : 'fk-note'} role="status">
      {text}
    </div>
  );
  return { attempt, fail, message };
}
