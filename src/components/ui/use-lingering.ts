import { useState } from 'react';

/** The last count that was not 0, so that what has just left the table can be drawn on its way out. */
export function useLingering(count: number): number {
  const [last, setLast] = useState(count);
  if (count !== 0 && count !== last) setLast(count);
  return count || last;
}
