import { useState, type CSSProperties } from 'react';
import type { StrategyId } from '../../engine/bots/built-in';
import type { Variant } from '../../engine/games/variants';
import { useLab } from '../../hooks/use-lab';
import { DEFAULT_PARAMETERS } from '../../stores/study/profile-preview';
import { labWords } from '../i18n/english/lab';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { Frame, pickDisplay, type DisplayOptions } from '../table/frame';
import { Button } from '../ui/button';
import { Choice } from '../ui/fields';
import { ParameterSliders } from '../ui/parameter-sliders';
import { Results } from './results';

/** What `StrategyLab` takes. */
export interface StrategyLabProps extends Pick<DisplayOptions, 'theme' | 'strings'> {
  /** Who is seated at first: up to six built-in ids, `'shark'`, or `'custom'` for the sliders' bot. */
  bots?: readonly StrategyId[];
  /** How many hands are chosen at first. Default 5,000. */
  hands?: number;
  /** The game that is chosen at first. Default `'holdem'`. */
  variant?: Variant;
  /** Every run uses it, so that two runs differ only by what was changed. Default 0. */
  seed?: number | string;
  className?: string;
  style?: CSSProperties;
}

const SEATS = [0, 1, 2, 3, 4, 5];
const HANDS = [1000, 5000, 20_000, 100_000];

function Lab({
  bots: first = ['custom', 'shark', 'tag', 'loose-fish'],
  seed = 0,
  ...props
}: StrategyLabProps) {
  const { strings, decimal } = useDisplay();
  const words = useWords('lab', labWords);
  const [seats, setSeats] = useState(() => SEATS.map((seat): string => first[seat] ?? ''));
  const [parameters, setParameters] = useState(DEFAULT_PARAMETERS);
  const [variant, setVariant] = useState(props.variant ?? 'holdem');
  const [hands, setHands] = useState(props.hands ?? 5000);
  const { run, start, cancel } = useLab();

  const names = new Map([
    ['custom', words.custom],
    ['shark', words.shark],
    ...Object.entries(strings.strategies),
  ]);
  const bots = seats.filter(Boolean);
  const latest = run?.reports.at(-1);

  return (
    <>
      <div className="fk-panel">
        <div className="fk-columns" data-wide="">
          <div>
            {SEATS.map((seat) => (
              <Choice
                key={seat}
                label={strings.setup.seat(seat + 1)}
                value={seats[seat]}
                options={[...names, ['', strings.emptySeat]]}
                onChange={(id) => setSeats(seats.map((other, at) => (at === seat ? id : other)))}
              />
            ))}
          </div>
          {seats.includes('custom') && (
            <div role="group" aria-label={words.sliders}>
              <ParameterSliders value={parameters} onChange={setParameters} />
            </div>
          )}
        </div>
        <div className="fk-columns">
          <Choice<Variant>
            label={strings.setup.game}
            value={variant}
            options={Object.entries(strings.variants) as [Variant, string][]}
            onChange={setVariant}
          />
          <Choice
            label={words.hands}
            value={hands}
            options={HANDS.map((count) => [count, decimal(count)])}
            onChange={setHands}
          />
          <Button
            primary={!run?.running}
            disabled={!run?.running && bots.length < 2}
            onClick={() => (run?.running ? cancel() : start({ bots, parameters, variant, hands, seed }))}
          >
            {run?.running ? words.cancel : words.run}
          </Button>
        </div>
        {run?.running && (
          <progress aria-label={words.progress} value={latest?.hands ?? 0} max={latest?.total ?? hands} />
        )}
        <div className={run?.error ? 'fk-warning' : 'fk-note'} role="status">
          {run?.error ??
            (!run
              ? words.invitation
              : !run.running &&
                words.played(decimal(latest?.hands ?? 0), decimal(latest?.total ?? run.job.hands)))}
        </div>
      </div>
      {run && <Results run={run} nameOf={(id) => names.get(id) ?? id} />}
    </>
  );
}

/** Plays bots against each other in a Web Worker, and draws their winnings. One of them can be made with six sliders. */
export function StrategyLab(props: StrategyLabProps) {
  return (
    <Frame {...pickDisplay(props)} aria-label={props.strings?.lab?.title ?? labWords.title}>
      <Lab {...props} />
    </Frame>
  );
}
