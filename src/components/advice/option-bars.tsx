import type { CSSProperties } from 'react';
import type { Advice, AdviceOption } from '../../engine/coach/types';
import type { TableView } from '../../engine/table/view';
import { useDisplay } from '../i18n/use-display';
import { flag } from '../ui/attributes';
import { NO_FIGURE } from '../ui/figures';
import { GradeBadge, shownGrade } from './grade-badge';
import { nameOption } from './name-move';
import { useCoachWords } from './use-coach-words';
import { frequencyOf, valuesFor } from './values';

interface OptionBarsProps {
  advice: Advice;
  view: TableView;
  played?: AdviceOption;
}

const isSame = ({ move: a }: AdviceOption, { move: b }: AdviceOption) =>
  a.action === b.action && a.amount === b.amount;

/** The options with the played one among them, in the order of their values. */
function withPlayed(options: readonly AdviceOption[], played?: AdviceOption): readonly AdviceOption[] {
  if (!played || options.some((option) => isSame(option, played))) return options;
  const [best, ...others] = options;
  return [best, ...[...others, played].sort((a, b) => b.ev - a.ev)];
}

/** A row for each move. A bar starts at what a fold is worth, and runs forward for a gain or back for a loss. */
export function OptionBars({ advice, view, played }: OptionBarsProps) {
  const display = useDisplay();
  const words = useCoachWords();
  const { options } = advice;
  const values = valuesFor(display, view, advice, played);
  const rows = withPlayed(options, played);
  const most = Math.max(0, ...rows.map(({ ev }) => ev));
  // A wild all-in can lose many times what the other moves win, and would leave their bars too short to compare.
  const least = Math.max(Math.min(0, ...rows.map(({ ev }) => ev)), -Math.max(most, 1));
  const place = (ev: number) => (Math.max(ev, least) - least) / (most - least || 1);
  // Every figure gets the same room, so that the bars line up.
  const longest = Math.max(...rows.map((option) => values.gain(option).length));
  const barOf = ({ ev }: AdviceOption) =>
    ({
      '--zero': place(0),
      '--from': place(Math.min(0, ev)),
      '--to': place(Math.max(0, ev)),
    }) as CSSProperties;

  return (
    <table
      className="fk-options"
      aria-label={words.options}
      style={{ '--figure': `${longest}ch` } as CSSProperties}
    >
      <thead>
        <tr>
          <th scope="col">{words.move}</th>
          <th scope="col">{words.gain}</th>
          <th scope="col">{words.frequency}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((option) => {
          const isPlayed = !!played && isSame(option, played);
          const name = nameOption(option, display, view);
          const grade = shownGrade(option, view);
          const isOwnSize = !options.includes(option) && option.move.amount !== undefined;
          return (
            <tr key={JSON.stringify(option.move)} data-grade={grade} data-played={flag(isPlayed)}>
              <th scope="row">
                <span className="fk-option-name">
                  <span>{name}</span> <GradeBadge grade={grade} /> {isPlayed && <mark>{words.played}</mark>}
                </span>
              </th>
              <td>
                <span className="fk-option-gain">
                  <span className="fk-option-bar" style={barOf(option)} />
                  {values.gain(option)}
                </span>
              </td>
              <td>{isOwnSize ? NO_FIGURE : frequencyOf(option, display)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
