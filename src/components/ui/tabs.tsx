import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';

interface TabsProps {
  label: string;
  tabs: readonly (readonly [title: string, content: ReactNode])[];
}

export function Tabs({ label, tabs }: TabsProps) {
  const [chosen, choose] = useState(0);
  const id = useId();

  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
    const forward = getComputedStyle(currentTarget).direction === 'rtl' ? -1 : 1;
    const target = { ArrowRight: chosen + forward, ArrowLeft: chosen - forward, Home: 0, End: -1 }[key];
    if (target === undefined) return;
    const next = (target + tabs.length) % tabs.length;
    choose(next);
    (currentTarget.parentElement!.children[next] as HTMLElement).focus();
  }

  return (
    <>
      <div className="fk-tabs" role="tablist" aria-label={label}>
        {tabs.map(([title], at) => (
          <button
            key={at}
            type="button"
            className="fk-button"
            role="tab"
            id={`${id}-${at}`}
            aria-selected={at === chosen}
            aria-controls={id}
            tabIndex={at === chosen ? 0 : -1}
            onClick={() => choose(at)}
            onKeyDown={onKeyDown}
          >
            {title}
          </button>
        ))}
      </div>
      <div key={chosen} id={id} className="fk-panel" role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {tabs[chosen][1]}
      </div>
    </>
  );
}
