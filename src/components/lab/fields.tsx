/** The lab's settings. Each field reports only what it changed, so that it adds to what another tab has chosen. */
import type { StrategyParameters } from '../../engine/bots/policy/parameters';
import type { Variant } from '../../engine/games/variants';
import { LONGEST_NAME, type LabState } from '../../stores/study/lab/settings';
import { parameterWords } from '../i18n/english/parameters';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { Choice } from '../ui/fields';
import { ParameterSliders } from '../ui/parameter-sliders';
import { useLabWords } from './use-lab-words';

const HANDS = [1000, 5000, 20_000, 100_000];

type Props = Pick<LabState, 'settings' | 'choose'>;

function SliderGuide() {
  const words = useLabWords();
  const names = useWords('parameters', parameterWords);
  return (
    <details className="fk-lab-guide">
      <summary>{words.sliderGuide}</summary>
      <p>{words.slidersNote}</p>
      {(Object.keys(parameterWords) as (keyof StrategyParameters)[]).map((name) => (
        <p key={name}>
          <b>{names[name]}.</b> {words.sliderMeanings[name]}
        </p>
      ))}
    </details>
  );
}

export function BotFields({ settings: { name, parameters }, choose }: Props) {
  const words = useLabWords();
  const moved = (next: StrategyParameters) =>
    Object.entries(next).filter(
      ([slider, value]) => value !== parameters[slider as keyof StrategyParameters],
    );
  return (
    <div>
      <label className="fk-row">
        <span>{words.name}</span>
        <input
          className="fk-field"
          autoComplete="off"
          dir="auto"
          maxLength={LONGEST_NAME}
          placeholder={words.defaultName}
          value={name}
          onChange={({ target }) => choose({ name: target.value.slice(0, LONGEST_NAME) })}
        />
      </label>
      <ParameterSliders
        value={parameters}
        onChange={(next) => choose({ parameters: Object.fromEntries(moved(next)) })}
      />
      <SliderGuide />
    </div>
  );
}

export function SeatFields({ settings, choose, names }: Props & { names: ReadonlyMap<string, string> }) {
  const { strings } = useDisplay();
  return settings.seats.map((id, seat) => (
    <Choice
      key={seat}
      label={strings.setup.seat(seat + 1)}
      value={id}
      options={[...names, ['', strings.emptySeat]]}
      onChange={(chosen) => choose({ seats: { [seat]: chosen } })}
    />
  ));
}

/** The host's number of hands stays on offer, so that the visitor can go back to it. */
export function MatchFields({ settings, choose, firstHands }: Props & { firstHands: number }) {
  const { strings, decimal } = useDisplay();
  const words = useLabWords();
  const isOffered = Number.isInteger(firstHands) && firstHands > 0 && !HANDS.includes(firstHands);
  const counts = isOffered ? [...HANDS, firstHands].sort((a, b) => a - b) : HANDS;
  return (
    <>
      <Choice<Variant>
        label={strings.setup.game}
        value={settings.variant}
        options={Object.entries(strings.variants) as [Variant, string][]}
        onChange={(variant) => choose({ variant })}
      />
      <Choice
        label={words.hands}
        value={settings.hands}
        options={counts.map((count) => [count, decimal(count)])}
        onChange={(hands) => choose({ hands })}
      />
    </>
  );
}
