import type { StrategyParameters } from '../../engine/bots/policy/parameters';
import { parameterWords } from '../i18n/english/parameters';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';

interface Props {
  value: StrategyParameters;
  onChange: (value: StrategyParameters) => void;
}

/** The six numbers of a parameterized bot. */
export function ParameterSliders({ value, onChange }: Props) {
  const { percent, decimal } = useDisplay();
  const words = useWords('parameters', parameterWords);
  return (Object.keys(parameterWords) as (keyof StrategyParameters)[]).map((name) => {
    const sizing = name === 'betSizingMultiplier';
    const text = sizing ? `${decimal(value[name])}×` : percent(value[name]);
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
