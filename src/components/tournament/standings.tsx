import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { TournamentStore } from '../../stores/tournament/types';
import { useDisplay } from '../display/context';
import { subjectOf } from '../display/sentences';
import { useWords } from '../display/use-words';
import { Button } from '../panels/button';
import { Grid } from '../panels/grid';
import { tournamentWords } from './words';

/** Who has finished where, everyone's chips and points, and what can be done next. */
export function Standings({ store }: { store: TournamentStore }) {
  const display = useDisplay();
  const words = useWords('tournament', tournamentWords);
  const { view, gamestate, standings, games, lastGame, finished, quit, restart } = useStore(store);
  const { gameRank, players, gameProgressiveId: game } = gamestate;
  const series = lastGame !== (games[0]?.game ?? game);

  const rows = players.map(({ id, chips, chipsBet }, seat) => {
    const ranked = gameRank.findIndex(({ playerId }) => playerId === id);
    return {
      id,
      who: subjectOf(view, seat, display),
      // A bet counts as its player's until the pot is paid, so that the rows do not jump with each move.
      chips: view.handOver ? chips : chips + chipsBet - (view.seats[seat]?.won ?? 0),
      place: ranked < 0 ? 0 : players.length - gameRank.length + ranked + 1,
      points: standings.find(({ playerId }) => playerId === id)!.points,
    };
  });
  rows.sort((a, b) => a.place - b.place || b.chips - a.chips);
  const own = rows.find(({ who }) => who.you);
  const latest = rows.find(({ place }) => place > 0);
  const news = [...new Set([latest, own?.place ? own : undefined])].map(
    (row) => row && (row.place === 1 ? words.wins(row.who) : words.finishes(row.who, row.place)),
  );
  if (series && finished) rows.sort((a, b) => b.points - a.points);

  const [hurried, setHurried] = useState<number | null>(null);
  const watching = !!own?.place && gameRank.length < players.length;
  const hurrying = watching && hurried === game;
  useEffect(() => {
    if (hurrying) store.table.getState().skipHand();
  }, [store, hurrying, view.handNumber]);

  return (
    <div className="fk-panel" data-narrow="">
      <div className="fk-bar">
        <strong role="status">{news.join(' ').trim()}</strong>
        {watching && (
          <Button aria-pressed={hurrying} onClick={() => setHurried(hurrying ? null : game)}>
            {words.hurry}
          </Button>
        )}
        {lastGame !== game && <Button onClick={quit}>{words.quit}</Button>}
        {finished && (
          <Button primary onClick={() => restart() && setHurried(null)}>
            {words.again}
          </Button>
        )}
      </div>
      <Grid
        label={words.standings}
        head={[words.player, words.place, words.chips, ...(series ? [words.points] : [])]}
        rows={rows.map(({ id, who, place, chips, points }) => ({
          key: id,
          current: who.you,
          cells: [
            who.name,
            place ? words.ordinal(place) : '–',
            chips > 0 ? display.chips(chips) : words.out,
            ...(series ? [display.decimal(points)] : []),
          ],
        }))}
      />
    </div>
  );
}
