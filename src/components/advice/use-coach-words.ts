import { coachWords } from '../i18n/english/coach';
import { useWords } from '../i18n/use-words';

export type CoachWords = typeof coachWords;

export const useCoachWords = (): CoachWords => useWords('coach', coachWords);
