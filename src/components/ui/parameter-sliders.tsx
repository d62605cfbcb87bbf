import type { StrategyParameters } from '../../engine/bots/policy/parameters';
import type { Display } from '../i18n/display';
import { parameterWords } from '../i18n/english/parameters';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';

interface Props {
  value: StrategyParameters;
  onChange: (value: StrategyParameters) => void;
}

/** A parameter's value, as its slider shows it. */
export const parameterText = (
  name: keyof StrategyParameters,
  value: number,
  { percent, decimal }: Display,
) => (name === 'betSizingMultiplier' ? `${decimal(value)}×` : percent(value));

/** The six numbers of a parameterized bot. */
export function ParameterSliders({ value, onChange }: Props) {
  const display = useDisplay();
  const words = useWords('parameters', parameterWords);
  return (Object.keys(parameterWords) as (keyof StrategyParameters)[]).map((name) => {
    const sizing = name === 'betSizingMultiplier';
    const text = parameterText(name, value[name], display);
    return (
      <label key={name} className="fk-row">
        <span>
          {words[name]} <b aria-hidden="true">{text}</b>
        </span>
        <input
          className="fk-slider"
          type="range"
          min={sizing ? 0.1 : 0}
          max={sizing ? 3 : 1}
          step={sizing ? 0.1 : 0.01}
          value={value[name]}
          aria-valuetext={text}
          onChange={(event) => onChange({ ...value, [name]: event.target.valueAsNumber })}
        />
      </label>
    );
  });
}
