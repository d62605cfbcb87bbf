import { useState } from 'react';
import { useStore } from 'zustand';
import type { DisplayChoice, Preferences } from '../../stores/client/preferences';
import type { ScreenClient } from '../../stores/table/screen-client';

/** The player's display choices, which win over the props. Where the table keeps none, this component does. */
export function usePreferences(client: ScreenClient, fromProps: Preferences) {
  const kept = useStore(client, (state) => state.preferences);
  const [localChoices, setLocalChoices] = useState<Preferences>({});

  function prefer(name: DisplayChoice, on: boolean): void {
    const isKept = client.getState().can.prefer;
    setLocalChoices({ ...localChoices, [name]: isKept ? undefined : on });
    if (isKept) void client.send({ type: 'prefer', [name]: on });
  }

  const choice = (name: DisplayChoice) => localChoices[name] ?? kept?.[name] ?? fromProps[name];
  const preferences = {
    fourColor: choice('fourColor'),
    inBigBlinds: choice('inBigBlinds'),
    sound: choice('sound'),
  };
  return [preferences, prefer] as const;
}
