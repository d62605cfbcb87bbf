/** The eight kinds of player that come as bots, and that the table sorts everyone into. */
export type Archetype =
  'nit' | 'old-man' | 'tag' | 'monster-tag' | 'lag' | 'maniac' | 'calling-station' | 'loose-fish';
