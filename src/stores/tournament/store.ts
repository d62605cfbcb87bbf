import { createStore } from 'zustand/vanilla';
import type { TableState } from '../../engine/table/state';
import { levelAt } from '../../engine/tournament/rules';
import {
  createTournament,
  followStep,
  isFinished,
  orbitsOf,
  planHand,
  standingsOf,
  tableFor,
  type Tournament,
} from '../../engine/tournament/state';
import { freeze, share } from '../same';
import { buildTable } from '../table/store';
import { setUpTournament } from './set-up';
import { checkPair, tournamentSnapshot } from './snapshot';
import type { TournamentConfig, TournamentStore, TournamentStoreState } from './types';

function summaryOf(tournament: Tournament, table: TableState) {
  const { rules, hand, games, quitting, game } = tournament;
  const orbits = orbitsOf(tournament, table);
  const blinds = levelAt(rules, orbits, hand || 1);
  const next = levelAt(rules, orbits + rules.smallBlindsPeriod, hand || 1);
  return {
    blinds,
    nextBlinds: next.level > blinds.level ? next : null,
    playersLeft: table.seats.filter((player) => player!.stack > 0).length,
    lastGame: quitting ? game : rules.maxGames,
    games,
    standings: standingsOf(tournament, table),
    finished: isFinished(tournament),
  };
}

/** Makes a tournament that plays in real time, with humans, local bots and HTTP bots. Until `start` it does nothing. */
export function createTournamentStore(config: TournamentConfig = {}): TournamentStore {
  const setUp = setUpTournament(config);
  let { tournament } = setUp;
  let askedVersions = false;

  const {
    store: table,
    runner,
    host,
  } = buildTable(
    {
      ...setUp.tableConfig,
      beforeHand: () => (isFinished(tournament) ? 'stop' : planHand(tournament, runner.getTable())),
    },
    {
      prepare: setUp.prepare,
      onChange(change) {
        if (!askedVersions && runner.isActive()) {
          askedVersions = true;
          void setUp.askVersions().then(() => runner.run(publish));
        }
        if (!change) return;
        const before = tournament;
        const after = (tournament = followStep(before, change.before, change.result));
        runner.run(() => {
          publish();
          setUp.announce(host, before, after, change.result.state);
        });
      },
    },
  );
  checkPair(tournament, runner.getTable());

  const project = () => ({
    view: table.getState().view,
    gamestate: setUp.gamestate(tournament, runner.getTable()),
    ...summaryOf(tournament, runner.getTable()),
  });

  function publish(): void {
    const before = store.getState();
    store.setState(share(before, { ...before, ...project() }), true);
  }

  const { act, start, stop, pause, resume } = table.getState();
  const store = createStore<TournamentStoreState>(() =>
    freeze({
      ...project(),
      act,
      start,
      stop,
      pause,
      resume,
      quit: () =>
        runner.run(() => {
          tournament = { ...tournament, quitting: true };
          publish();
        }),
      restart() {
        if (!isFinished(tournament)) return false;
        runner.run(() => {
          tournament = createTournament(tournament.rules);
          runner.replace(tableFor(tournament, runner.getTable()));
          start();
        });
        return true;
      },
      snapshot: () => tournamentSnapshot(tournament, table.getState().snapshot()),
    }),
  );
  table.subscribe(publish);

  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    table,
  };
}
