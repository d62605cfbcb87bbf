/** The coach's sentences, and what counts as right or as a mix. They are apart from the rest, so that words load none of its code. */
export { CAVEATS, REASONS } from '../../engine/bots/shark/sentences';
export { isRight, MIXED } from '../../engine/coach/grades';
export { COACH_REASONS } from '../../engine/coach/reasons';
