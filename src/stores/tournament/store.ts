import type { HandPlan, TableState } from '../../engine/table/state';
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
import { createLazyStore } from '../runtime/lazy-store';
import { createKeeper } from '../saves/autosave';
import { readTournament, writeTournament } from '../saves/tournament-format';
import { checkStrategies } from '../strategies/seats';
import { saveWhileActive } from '../table/saving';
import { buildTable, type TableCore } from '../table/store';
import { setUpTournament } from './set-up';
import type { TournamentConfig, TournamentStore } from './types';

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
  let askedToQuit = false;
  let askedVersions = false;
  const saving = saveWhileActive(
    config,
    {
      kind: 'tournament',
      write: () => snapshot(),
      read(data) {
        const saved = readTournament(data);
        checkStrategies(saved.table, registry);
        tournament = { ...saved.tournament, quitting: saved.tournament.quitting || askedToQuit };
        load(saved.table);
        publish();
      },
    },
    createKeeper,
  );

  const core: TableCore = buildTable(
    {
      ...setUp.tableConfig,
      beforeHand: (): HandPlan | 'stop' =>
        isFinished(tournament) ? 'stop' : planHand(tournament, runner.getTable()),
    },
    {
      ...setUp.extension,
      takeOver: saving?.takeOver,
      onChange(change) {
        saving?.follow(core, change);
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
  const { store: table, runner, host, registry, load } = core;

  const project = () => ({
    view: table.getState().view,
    gamestate: setUp.gamestate(tournament, runner.getTable()),
    ...summaryOf(tournament, runner.getTable()),
  });

  const { act, start, stop, pause, resume, takeOver } = table.getState();
  const snapshot = () => writeTournament(tournament, core.snapshot());
  const { api, publish } = createLazyStore(
    project,
    {
      act,
      start,
      stop,
      pause,
      resume,
      takeOver,
      quit: () =>
        runner.run(() => {
          tournament = { ...tournament, quitting: (askedToQuit = true) };
          saving?.save();
          publish();
        }),
      restart() {
        if (!isFinished(tournament)) return false;
        runner.run(() => {
          askedToQuit = false;
          tournament = createTournament(tournament.rules);
          runner.replace(tableFor(tournament, runner.getTable()));
          start();
        });
        return true;
      },
      snapshot,
    },
    host.report,
  );

  table.subscribe(publish);

  return { ...api, table };
}
