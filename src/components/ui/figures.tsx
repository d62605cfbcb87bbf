/** Stands where there is nothing to measure yet. */
export const NO_FIGURE = '–';

/** A figure, and in small print what it rests on. */
export type Figure = [label: string, value: string, note?: string];

/** Labelled figures, as tiles. */
export function Figures({ title, rows }: { title?: string; rows: Figure[] }) {
  return (
    <>
      {title && <div className="fk-heading">{title}</div>}
      <dl className="fk-figures">
        {rows.map(([label, value, note]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {value}
              {note && <small> {note}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
