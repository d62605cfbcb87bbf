import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useLab } from '../../hooks/use-lab';
import { useLabBot, type LabHost } from '../../hooks/use-lab-host';
import type { RoomStore } from '../../stores/room/types';
import { changedParameters } from '../../stores/study/lab/compare';
import type { LabJob } from '../../stores/study/lab/job';
import type { LabCallbacks } from '../../stores/study/lab/types';
import { useDisplay } from '../i18n/use-display';
import type { DisplayOptions } from '../table/frame';
import { Button } from '../ui/button';
import { BotFields, MatchFields, SeatFields } from './fields';
import { Match } from './match';
import { Results } from './results';
import { TakeAway } from './take-away';
import { useChanges } from './use-changes';
import { useLabWords } from './use-lab-words';

interface Props extends Pick<DisplayOptions, 'theme' | 'strings'>, LabCallbacks {
  host: LabHost;
  room?: RoomStore;
  seed?: number | string;
}

/** The pixels that the status line and the top of the chart take. */
const ROOM_FOR_RESULTS = 200;

/** Where the results would come below the fold, scrolls the buttons above them to the top. */
function makeRoomBelow(buttons: HTMLElement): void {
  const { top, bottom } = buttons.getBoundingClientRect();
  const isInSight = top < window.innerHeight;
  if (isInSight && bottom + ROOM_FOR_RESULTS > window.innerHeight) buttons.scrollIntoView({ block: 'start' });
}

/** The settings and the results. While the visitor plays they are only hidden, so a simulation goes on. */
export function Lab({ host, room, seed = 0, ...props }: Props) {
  const { strings, decimal } = useDisplay();
  const words = useLabWords();
  const { settings, choose, reset, isChanged, beforeReset } = useStore(host.store);
  const { run, start, cancel } = useLab();
  const bot = useLabBot(host, props, words.defaultName, run);

  const [isPlaying, setPlaying] = useState(false);
  const playButton = useRef<HTMLElement | null>(null);
  useEffect(() => void (isPlaying || playButton.current?.focus()), [isPlaying]);

  const { parameters, variant, hands } = settings;
  const job: LabJob = {
    bots: settings.seats.filter(Boolean),
    name: bot.name,
    parameters,
    variant,
    hands,
    seed,
  };
  const customName = (name: string) => (name === words.defaultName ? words.custom : words.yours(name));
  const names = new Map([
    ['custom', customName(bot.name)],
    ['shark', words.shark],
    ...Object.entries(strings.strategies),
  ]);
  const nameOf = (id: string) => names.get(id) ?? id;
  // A new name is the same bot's. With new numbers too, the results are those of the bot as it was.
  const nameInRun = (id: string) =>
    id === 'custom' && run && changedParameters(run.job, job).length > 0
      ? customName(run.job.name)
      : nameOf(id);
  const changes = useChanges(run?.job, job, nameOf);
  const latest = run?.reports.at(-1);
  const runBar = useRef<HTMLDivElement>(null);
  const shownJob = latest && run!.job;
  useEffect(() => void (shownJob && makeRoomBelow(runBar.current!)), [shownJob]);

  return (
    <>
      {isPlaying && (
        <Match
          bot={bot}
          variant={variant}
          theme={props.theme}
          strings={props.strings}
          onError={host.report}
          onBack={() => setPlaying(false)}
        />
      )}
      <div hidden={isPlaying}>
        <div className="fk-panel">
          <div className="fk-columns fk-lab-settings">
            <div>
              <SeatFields settings={settings} choose={choose} names={names} />
              <MatchFields
                settings={settings}
                choose={choose}
                firstHands={host.store.getInitialState().settings.hands}
              />
            </div>
            {job.bots.includes('custom') && (
              <div className="fk-lab-bot" role="group" aria-label={words.sliders}>
                <BotFields settings={settings} choose={choose} />
                <TakeAway
                  bot={bot}
                  variant={variant}
                  room={room}
                  onPlay={({ currentTarget }) => {
                    playButton.current = currentTarget;
                    setPlaying(true);
                  }}
                />
              </div>
            )}
          </div>
          <div className="fk-bar fk-lab-run" data-even="" ref={runBar}>
            <Button
              aria-disabled={!isChanged && !beforeReset}
              onClick={() => (beforeReset ? choose(beforeReset) : isChanged && reset())}
            >
              {beforeReset ? words.undoReset : words.reset}
            </Button>
            <Button
              primary={!run?.running}
              disabled={!run?.running && job.bots.length < 2}
              onClick={() => (run?.running ? cancel() : start(job))}
            >
              {run?.running ? words.cancel : words.run}
            </Button>
          </div>
          {run?.running && (
            <progress aria-label={words.progress} value={latest?.hands ?? 0} max={latest?.total ?? hands} />
          )}
          <div className={run?.error ? 'fk-warning' : 'fk-note'} role="status">
            {run?.error ??
              (!run
                ? words.invitation
                : !run.running &&
                  words.played(decimal(latest?.hands ?? 0), decimal(latest?.total ?? run.job.hands)))}
            {latest && !run!.running && latest.total > run!.job.hands && <span> {words.roundedUp}</span>}
          </div>
        </div>
        {run && <Results run={run} nameOf={nameInRun} changes={changes} />}
      </div>
    </>
  );
}
