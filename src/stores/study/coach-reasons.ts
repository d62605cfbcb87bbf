/** The coach's sentences, apart from the rest of it, so that the English words load none of its code. */
export { CAVEATS, REASONS } from '../../engine/bots/shark/reasons';
export { CHECK_REASONS } from '../../engine/coach/reasons';
