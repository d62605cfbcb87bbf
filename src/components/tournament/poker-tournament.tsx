import { useOwnStore } from '../../hooks/use-own-store';
import { useRunning } from '../../hooks/use-running';
import { createTournamentStore } from '../../stores/tournament/store';
import type { TournamentConfig, TournamentStore } from '../../stores/tournament/types';
import { ErrorBoundary, ErrorMessage } from '../poker-table/error-boundary';
import { LiveTable } from '../poker-table/live-table';
import { pickLook, type Look } from '../poker-table/look';
import { LevelBar } from './level-bar';
import { Standings } from './standings';

/** What `PokerTournament` takes. */
export interface PokerTournamentProps extends TournamentConfig, Look {
  /** A tournament made with `createTournamentStore`, to draw in place of one made from these props. */
  store?: TournamentStore;
}

const CALLBACKS = ['onState', 'onGameComplete', 'onEvent', 'onAction', 'onHandComplete', 'onError'] as const;

function RunningTournament({ store, ...look }: Look & { store: TournamentStore }) {
  useRunning(store.table, look.runWhenHidden);
  return (
    <LiveTable store={store.table} {...pickLook(look)} showSetup={false} header={<LevelBar store={store} />}>
      <Standings store={store} />
      {look.children}
    </LiveTable>
  );
}

/** A sit-and-go: rising blinds, finishing places and standings. With no props it seats the visitor with five bots. */
export function PokerTournament(props: PokerTournamentProps) {
  const made = useOwnStore<TournamentConfig, TournamentStore>(props, createTournamentStore, CALLBACKS);
  if (!made.store) return <ErrorMessage error={made.error} />;
  return (
    <ErrorBoundary resetKey={props}>
      <RunningTournament {...props} store={made.store} />
    </ErrorBoundary>
  );
}
