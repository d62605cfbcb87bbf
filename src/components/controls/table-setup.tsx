import { forwardRef, useState, type HTMLAttributes } from 'react';
import type { Betting, Variant } from '../../engine/games/variants';
import type { TableChanges, TableSetupValue } from '../../stores/table/types';
import { useDisplay } from '../i18n/use-display';
import { classes } from '../ui/attributes';
import { Choice } from '../ui/fields';

/** What `TableSetup` takes. */
export interface TableSetupProps extends HTMLAttributes<HTMLDivElement> {
  /** The table as it is set now: a store's `setup`. */
  value: TableSetupValue;
  /** Gets what the player changed: a store's `configure` fits. If it throws, the message is shown. */
  onApply: (changes: TableChanges) => void;
}

const BIG_BLINDS = [2, 4, 10, 20, 50, 100];
const SECONDS = [5, 10, 15, 20, 25, 30];
const SEAT_COUNTS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const EMPTY = '';

const entries = <T extends string>(labels: Record<T, string>) => Object.entries(labels) as [T, string][];

function toChanges(value: TableSetupValue, edits: Partial<TableSetupValue>): TableChanges {
  const { seats, bigBlind, ...rest } = edits;
  return {
    ...rest,
    // Whatever follows from the big blind is worked out afresh.
    ...(bigBlind && {
      bigBlind,
      smallBlind: undefined,
      smallBet: undefined,
      bigBet: undefined,
      bringIn: undefined,
    }),
    ...(seats && { seats: seats.map((seat, i) => (seat === value.seats[i] ? undefined : seat)) }),
  };
}

/** A form for the game, the opponents, the stakes and the timers. */
export const TableSetup = /* @__PURE__ */ forwardRef<HTMLDivElement, TableSetupProps>(function TableSetup(
  { value, onApply, className, children, ...rest },
  ref,
) {
  const { strings, decimal } = useDisplay();
  const words = strings.setup;
  const [edits, setEdits] = useState<Partial<TableSetupValue>>({});
  const [message, setMessage] = useState('');
  const { variant, betting, bigBlind, timer, seats } = { ...value, ...edits };
  const edit = (changes: Partial<TableSetupValue>) => {
    setEdits({ ...edits, ...changes });
    setMessage('');
  };

  function apply() {
    try {
      onApply(toChanges(value, edits));
      setEdits({});
      setMessage(words.applied);
    } catch (error) {
      setMessage((error as Error).message);
    }
  }

  const bots = entries(strings.strategies);
  const seconds = SECONDS.map((count) => [count, words.seconds(count)] as const);
  const resize = (length: number) =>
    Array.from({ length }, (_, i) => (i < seats.length ? seats[i] : bots[i % 8][0]));
  return (
    <div ref={ref} role="group" aria-label={words.title} {...rest} className={classes('fk-setup', className)}>
      <Choice<Variant>
        label={words.game}
        value={variant}
        options={entries(strings.variants)}
        onChange={(chosen) => edit({ variant: chosen, betting: undefined })}
      />
      <Choice<Betting | typeof EMPTY>
        label={words.betting}
        value={betting ?? EMPTY}
        options={[[EMPTY, words.usual], ...entries(strings.bettings)]}
        onChange={(chosen) => edit({ betting: chosen || undefined })}
      />
      <Choice
        label={words.bigBlind}
        value={bigBlind}
        options={BIG_BLINDS.map((chips) => [chips, decimal(chips)])}
        onChange={(chosen) => edit({ bigBlind: chosen })}
      />
      <Choice
        label={words.botTimer}
        value={timer.seconds}
        options={seconds}
        onChange={(chosen) => edit({ timer: { ...timer, seconds: chosen } })}
      />
      <Choice<typeof timer.human>
        label={words.yourTimer}
        value={timer.human}
        options={[['none', words.noTimer], ['same', words.sameTimer], ...seconds]}
        onChange={(human) => edit({ timer: { ...timer, human } })}
      />
      <Choice
        label={words.seats}
        value={seats.length}
        options={SEAT_COUNTS.filter((count) => count > seats.lastIndexOf('human')).map((count) => [
          count,
          decimal(count),
        ])}
        onChange={(count) => edit({ seats: resize(count) })}
      />
      {seats.map(
        (seat, index) =>
          seat !== 'human' && (
            <Choice
              key={index}
              label={words.seat(index + 1)}
              value={seat ?? EMPTY}
              options={[...bots, [EMPTY, strings.emptySeat]]}
              onChange={(chosen) =>
                edit({ seats: seats.map((other, i) => (i === index ? chosen || null : other)) })
              }
            />
          ),
      )}
      {children}
      <div role="status">{message}</div>
      <button type="button" className="fk-button" data-primary="" onClick={apply}>
        {words.apply}
      </button>
    </div>
  );
});
