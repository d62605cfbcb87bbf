import type { TrainerSet } from '../../stores/study/trainer/sets';
import { trainerWords } from '../i18n/english/trainer';
import { numberFormat } from '../i18n/number-format';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';

type ReadyMade = keyof typeof trainerWords.sets;

/** The trainer's words, with what it says of any set and how it writes a loss. */
export function useTrainerWords() {
  const words = useWords('trainer', trainerWords);
  const { locale } = useDisplay().strings;
  return {
    ...words,
    nameOfSet: ({ id, title, list }: TrainerSet) =>
      list ? (title ?? words.ownSet) : words.sets[id as ReadyMade],
    questionOf: ({ id, list }: TrainerSet) => (list ? words.question : words.questions[id as ReadyMade]),
    blinds: (count: number) => numberFormat(locale, { maximumFractionDigits: 2 }).format(count),
  };
}
