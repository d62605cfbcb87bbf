interface ChoiceProps<T> {
  label: string;
  value: T;
  /** Values with their labels. A value that is not among them is offered too, so that it is never lost. */
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Choice<T extends string | number>({ label, value, options, onChange }: ChoiceProps<T>) {
  const all = options.some(([option]) => option === value)
    ? options
    : [[value, String(value)] as const, ...options];
  return (
    <label className="fk-row">
      <span>{label}</span>
      <select
        className="fk-field"
        value={value}
        onChange={(event) => onChange(all[event.target.selectedIndex][0])}
      >
        {all.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label className="fk-row">
      <span>{label}</span>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.target.checked)} />
    </label>
  );
}
