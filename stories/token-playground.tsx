import { useState } from 'react';
import { ActionBar, Table } from '../src';
import tokens from '../src/styles/tokens.css?raw';
import { views } from './poses';

const THEMES = ['classic', 'midnight', 'daylight', 'contrast'];

/** Each theme's block of the stylesheet, in that order. */
const BLOCKS = [...tokens.matchAll(/\{([^}]*)\}/g)].map(([, block]) =>
  Object.fromEntries([...block.matchAll(/(--fk-[\w-]+): ([^;]+);/g)].map(([, name, value]) => [name, value])),
);

/** A colour input takes six digits. */
const inFull = (color: string) => (color.length === 4 ? color.replace(/\w/g, '$&$&') : color);

export function TokenPlayground() {
  const [theme, setTheme] = useState('classic');
  const [changes, setChanges] = useState<Record<string, string>>({});
  const values = { ...BLOCKS[0], ...BLOCKS[THEMES.indexOf(theme)], ...changes };
  const lines = Object.entries(changes).map(([name, value]) => `  ${name}: ${value};\n`);
  const css = `/* <PokerTable theme="${theme}" className="my-table" /> */\n.my-table {\n${lines.join('')}}`;

  return (
    <div className="playground">
      <div>
        <Table view={views.facingABet} theme={theme} style={changes}>
          <ActionBar view={views.facingABet} onAct={() => {}} />
        </Table>
        <textarea aria-label="Your CSS" readOnly rows={Math.min(12, lines.length + 3)} value={css} />
        <button onClick={() => navigator.clipboard.writeText(css)}>Copy the CSS</button>{' '}
        <button onClick={() => setChanges({})}>Reset</button>
      </div>
      <div className="tokens">
        <label>
          Start from
          <select value={theme} onChange={(event) => setTheme(event.target.value)}>
            {THEMES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        {Object.entries(values).map(([name, value]) => (
          <label key={name}>
            <code>{name}</code>
            <input
              type={BLOCKS[0][name].startsWith('#') ? 'color' : 'text'}
              value={value.startsWith('#') ? inFull(value) : value}
              onChange={(event) => setChanges({ ...changes, [name]: event.target.value })}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
