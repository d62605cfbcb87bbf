import { labWords } from '../i18n/english/lab';
import { useWords } from '../i18n/use-words';

export const useLabWords = () => useWords('lab', labWords);
