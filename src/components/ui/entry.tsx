import { useId, useState } from 'react';

interface EntryProps {
  label: string;
  value: string;
  placeholder?: string;
  inputMode?: 'decimal' | 'text';
  /** Gets the text as the field is left. If it throws, the message is shown and the text stays. */
  onCommit: (text: string) => void;
}

/** A field for a setting that applies by itself. */
export function Entry({ label, value, onCommit, ...rest }: EntryProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  const id = useId();

  function commit() {
    try {
      if (typed !== null) onCommit(typed.trim());
      setTyped(null);
      setProblem('');
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <div>
      <label className="fk-row">
        <span>{label}</span>
        <input
          className="fk-field"
          autoComplete="off"
          value={typed ?? value}
          aria-invalid={problem !== ''}
          aria-describedby={id}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
          {...rest}
        />
      </label>
      <div id={id} className="fk-warning" role="alert">
        {problem}
      </div>
    </div>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** A field of a form that has its own button. */
export function TextField({ label, value, onChange }: TextFieldProps) {
  return (
    <label className="fk-row">
      <span>{label}</span>
      <input
        className="fk-field"
        autoComplete="off"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
