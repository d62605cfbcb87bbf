import { useRef, useState } from 'react';
import { scoreIn } from '../../stores/study/trainer/progress';
import { missedIn } from '../../stores/study/trainer/run';
import type { TrainerState } from '../../stores/study/trainer/types';
import { TapGuard } from '../controls/use-tap-guard';
import { useDisplay } from '../i18n/use-display';
import { Button } from '../ui/button';
import { Sheet } from '../ui/sheet';
import { useKeptFocus } from '../ui/use-kept-focus';
import { useTrainerWords } from './use-trainer-words';

/** It asks first, since a reset cannot be undone. */
function Reset({ onReset }: { onReset: () => void }) {
  const words = useTrainerWords();
  const [isAsking, setAsking] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const keptFocus = useKeptFocus(root);
  function reset() {
    setAsking(false);
    onReset();
  }
  return (
    <div ref={root} className="fk-trainer-reset" tabIndex={-1} {...keptFocus}>
      {isAsking ? (
        <TapGuard>
          <span role="alert">{words.resetQuestion}</span>
          <Button onClick={() => setAsking(false)}>{words.resetNo}</Button>
          <Button onClick={reset}>{words.resetYes}</Button>
        </TapGuard>
      ) : (
        <Button onClick={() => setAsking(true)}>{words.reset}</Button>
      )}
    </div>
  );
}

interface ScoreSheetProps {
  state: TrainerState;
  onReset: () => void;
  onClose: () => void;
}

/** Each set's score over all visits. */
export function ScoreSheet({ state: { sets, progress }, onReset, onClose }: ScoreSheetProps) {
  const { decimal } = useDisplay();
  const words = useTrainerWords();
  const { columns } = words;
  return (
    <Sheet title={words.score} side="end" onClose={onClose}>
      <div className="fk-trainer-score">
        <table>
          <thead>
            <tr>
              {[columns.set, columns.right, columns.lost, columns.streak, columns.missed].map((name, at) => (
                <th key={at} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sets.map((set) => {
              const { right, answered, lost, streak, bestStreak } = scoreIn(progress, set.id);
              return (
                <tr key={set.id}>
                  <th scope="row">{words.nameOfSet(set)}</th>
                  <td>{`${decimal(right)}/${decimal(answered)}`}</td>
                  <td>{words.blinds(lost)}</td>
                  <td>{`${decimal(streak)} (${decimal(bestStreak)})`}</td>
                  <td>{decimal(missedIn(progress, set).length)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <div className="fk-trainer-facts">{words.scoreNote}</div>
        <Reset onReset={onReset} />
      </div>
    </Sheet>
  );
}
