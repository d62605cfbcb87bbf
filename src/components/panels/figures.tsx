/** Labelled figures, as tiles. */
export function Figures({ title, rows }: { title?: string; rows: [label: string, value: string][] }) {
  return (
    <>
      {title && <div className="fk-heading">{title}</div>}
      <dl className="fk-figures">
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
