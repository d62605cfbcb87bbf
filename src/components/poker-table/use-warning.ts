import { useEffect, useState } from 'react';
import type { Connection } from '../../stores/client/types';
import { useDisplay } from '../i18n/use-display';

/** Milliseconds for which a refusal covers the middle of the felt. */
const REFUSAL_SHOWS_FOR = 5000;

/** What to tell a connected player: that the line is down, or for a few seconds why their command was refused. */
export function useWarning(connection: Connection, refusal: string | undefined): string | undefined {
  const { strings } = useDisplay();
  const [expired, setExpired] = useState<string>();
  if (expired !== undefined && expired !== refusal) setExpired(undefined);
  useEffect(() => {
    if (refusal === undefined) return;
    const timer = setTimeout(() => setExpired(refusal), REFUSAL_SHOWS_FOR);
    return () => clearTimeout(timer);
  }, [refusal]);

  if (connection === 'reconnecting') return strings.reconnecting;
  if (connection === 'closed') return strings.disconnected;
  return refusal === undefined || refusal === expired ? undefined : `${strings.refused} ${refusal}`;
}
