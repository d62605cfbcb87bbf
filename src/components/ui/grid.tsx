import type { ReactNode } from 'react';

interface GridProps {
  label: string;
  head: readonly ReactNode[];
  /** A row's first cell names it. */
  rows: readonly { key: string | number; cells: readonly ReactNode[]; current?: boolean }[];
}

/** A table of data, which scrolls sideways where it must. */
export function Grid({ label, head, rows }: GridProps) {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <div className="fk-grid" role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells: [first, ...rest], current }) => (
            <tr key={key} aria-current={current || undefined}>
              <th scope="row">
                <bdi>{first}</bdi>
              </th>
              {rest.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
