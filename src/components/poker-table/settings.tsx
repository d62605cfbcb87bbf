import type { Preferences } from '../../stores/client/preferences';
import type { TableStoreState } from '../../stores/table/types';
import { useDisplay } from '../i18n/display';
import { Choice, Switch } from '../ui/fields';
import { TableSetup } from '../controls/table-setup';

interface Props {
  state: TableStoreState;
  /** The visitor's choices, laid over the table's props. */
  preferences: Preferences;
  showSetup: boolean;
}

const SPEEDS = [0.5, 1, 1.5, 2, 4];

export function Settings({
  state: { view, setup, configure, sitOut, prefer },
  preferences,
  showSetup,
}: Props) {
  const { strings, decimal } = useDisplay();
  const own = view.viewerSeat === null ? null : view.seats[view.viewerSeat];
  return (
    <div className="fk-settings">
      {own && <Switch label={strings.sitOut} on={own.sittingOut} onChange={(out) => sitOut(own.id, out)} />}
      {own && (
        <Switch
          label={strings.autoMuck}
          on={setup.autoMuck}
          onChange={(autoMuck) => configure({ autoMuck })}
        />
      )}
      {(['fourColor', 'inBigBlinds', 'sound'] as const).map((name) => (
        <Switch
          key={name}
          label={strings[name]}
          on={preferences[name] === true}
          onChange={(on) => prefer({ [name]: on })}
        />
      ))}
      <Choice
        label={strings.speed}
        value={setup.speed}
        options={SPEEDS.map((speed) => [speed, `${decimal(speed)}×`])}
        onChange={(speed) => configure({ speed })}
      />
      {showSetup && !view.tournament && (
        <>
          <div className="fk-heading">{strings.setup.title}</div>
          <TableSetup value={setup} onApply={configure} />
        </>
      )}
    </div>
  );
}
