import { useRef, useState } from 'react';
import type { RunOptions } from '../../hooks/use-running';
import { useTrainer } from '../../hooks/use-trainer';
import type { TrainerStore } from '../../stores/study/trainer/store';
import { pressHotkey } from '../controls/hotkeys';
import { trainerWords } from '../i18n/english/trainer';
import { Frame, pickDisplay, type DisplayOptions } from '../table/frame';
import { Stage } from '../table/stage';
import { ErrorMessage } from '../ui/error-boundary';
import { useKeptFocus } from '../ui/use-kept-focus';
import { TrainerBar } from './bar';
import { TrainerControls } from './controls';
import { TrainerNote } from './note';
import { ScoreSheet } from './score-sheet';
import { Summary } from './summary';

interface TrainerScreenProps extends DisplayOptions, RunOptions {
  trainer: TrainerStore;
}

/** Lays out the choice of sets, the table, the question or its grade, and the buttons. `trainer.css` has the layouts. */
export function TrainerScreen({ trainer, ...props }: TrainerScreenProps) {
  const state = useTrainer(trainer, props.runWhenHidden);
  const { phase, question, live, summary, set, faults } = state;
  const [showsScore, setShowsScore] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const keptFocus = useKeptFocus(root);
  // The table has no status of its own to tell of: it stops when its one hand is over.
  const view = live ? { ...live, status: 'playing' as const } : question?.view;

  function toggleScore() {
    if (!showsScore) trainer.refresh();
    setShowsScore(!showsScore);
  }

  return (
    <Frame
      ref={root}
      {...pickDisplay(props)}
      showPositions={props.showPositions ?? true}
      inBigBlinds={props.inBigBlinds ?? !set.list}
      markBots={props.markBots ?? false}
      bigBlind={view?.bigBlind}
      aria-label={props.strings?.trainer?.title ?? trainerWords.title}
      tabIndex={-1}
      onKeyDown={pressHotkey}
      {...keptFocus}
    >
      <div className="fk-trainer" data-phase={live ? 'playing' : phase}>
        <div className="fk-trainer-layout">
          <TrainerBar state={state} showsScore={showsScore} onChoose={trainer.choose} onScore={toggleScore} />
          <div className="fk-trainer-table">
            {phase === 'finished' ? (
              <Summary summary={summary!} />
            ) : (
              view && <Stage key={question!.key} view={view} />
            )}
            {showsScore && <ScoreSheet state={state} onReset={trainer.reset} onClose={toggleScore} />}
          </div>
          <div className="fk-trainer-desk">
            <TrainerNote state={state} live={live} onNext={trainer.next} />
            <TrainerControls state={state} live={live} trainer={trainer} />
          </div>
        </div>
      </div>
      {faults.map((fault, at) => (
        <ErrorMessage key={at} error={fault} />
      ))}
    </Frame>
  );
}
