import type { RoomStoreState } from '../../stores/room/types';
import { useDisplay } from '../display/context';
import { useWords } from '../display/use-words';
import { Chart, type Point } from '../panels/chart';
import { Figures } from '../panels/figures';
import { Grid } from '../panels/grid';
import { adminWords } from './words';

export function SessionsTab({ room }: { room: RoomStoreState }) {
  const { decimal } = useDisplay();
  const words = useWords('admin', adminWords);
  const { bots, sessions, totals, tables } = room;
  const all = [...sessions, ...bots.flatMap(({ session }) => session ?? [])];
  if (all.length === 0) return <div className="fk-note">{words.noSessions}</div>;

  const line: Point[] = [[0, 0]];
  for (const { profit } of all) line.push([line.length, line.at(-1)![1] + profit]);
  const signed = (chips: number) => (chips > 0 ? '+' : '') + decimal(chips);

  return (
    <>
      <Figures
        rows={[
          [words.finishedSessions, decimal(totals.sessions)],
          [words.profit, signed(totals.profit)],
        ]}
      />
      <Chart
        label={words.chart(all.length, signed(line.at(-1)![1]))}
        axis={['0', words.sessions, decimal(all.length)]}
        lines={[line]}
      />
      <Grid
        label={words.sessions}
        head={[words.bot, words.profit, words.table, words.hands, words.chipsIn, words.chipsOut, words.ended]}
        rows={all
          .map(
            (
              { botId, persona, tableId, hands, chipsIn, rebuys, chipsOut, profit, reason, endedAt },
              key,
            ) => ({
              key,
              cells: [
                persona ?? bots.find(({ id }) => id === botId)?.name ?? botId,
                signed(profit),
                tables.find(({ id }) => id === tableId)?.name ?? tableId,
                decimal(hands),
                decimal(chipsIn + rebuys),
                chipsOut === null ? '–' : decimal(chipsOut),
                endedAt === null ? words.playing : words.reasons[reason!],
              ],
            }),
          )
          .reverse()}
      />
    </>
  );
}
