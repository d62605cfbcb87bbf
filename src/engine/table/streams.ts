// Each use of chance has a stream of its own, so that a seed deals the same cards whatever the bots do.
export const BUTTON_STREAM = 1;
export const SHUFFLE_STREAM = 2;
export const DECISION_STREAM = 3;
export const DELAY_STREAM = 4;
export const DUPLICATE_STREAM = 5;
export const ROOM_STREAM = 6;
export const ROOM_TABLE_STREAM = 7;
