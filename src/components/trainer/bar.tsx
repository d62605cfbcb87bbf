import { scoreIn } from '../../stores/study/trainer/progress';
import type { TrainerState } from '../../stores/study/trainer/types';
import { useDisplay } from '../i18n/use-display';
import { Button } from '../ui/button';
import { useTrainerWords } from './use-trainer-words';

interface TrainerBarProps {
  state: TrainerState;
  showsScore: boolean;
  onChoose: (set: string) => void;
  onScore: () => void;
}

/** The set, or the choice of sets, and its score. */
export function TrainerBar({
  state: { sets, set, progress },
  showsScore,
  onChoose,
  onScore,
}: TrainerBarProps) {
  const { decimal } = useDisplay();
  const words = useTrainerWords();
  const { right, answered, streak } = scoreIn(progress, set.id);
  return (
    <div className="fk-trainer-bar">
      {sets.length === 1 ? (
        <strong>{words.nameOfSet(set)}</strong>
      ) : (
        <select
          className="fk-field"
          aria-label={words.chooseSet}
          value={set.id}
          onChange={({ target }) => onChoose(target.value)}
        >
          {sets.map((each) => (
            <option key={each.id} value={each.id}>
              {words.nameOfSet(each)}
            </option>
          ))}
        </select>
      )}
      <Button aria-expanded={showsScore} onClick={onScore}>
        <span className="fk-unseen">{words.score}: </span>
        {words.shortScore(decimal(right), decimal(answered))}{' '}
        <small>{words.shortStreak(decimal(streak))}</small>
      </Button>
    </div>
  );
}
