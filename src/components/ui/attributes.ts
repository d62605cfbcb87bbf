export const classes = (own: string, given?: string): string => (given ? `${own} ${given}` : own);

/** A `data-*` attribute that is either there or not. */
export const flag = (on: unknown): '' | undefined => (on ? '' : undefined);
