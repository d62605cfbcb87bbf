const PATHS = {
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5.5v13l10.5-6.5z',
  log: 'M5 7h14M5 12h14M5 17h9',
  settings: 'M4 8h8m4 0h4M4 16h4m4 0h8M14 5.5v5M10 13.5v5',
  replay: 'M5 5v4.5h4.5M5.5 9.5a7 7 0 1 1 0 5',
  close: 'M6.5 6.5l11 11m0-11l-11 11',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg className="fk-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
