/** The lab's settings: the host's first values, with the visitor's choices laid over them. */
import { createStore } from 'zustand/vanilla';
import { checkParameters, type StrategyParameters } from '../../../engine/bots/policy/parameters';
import { checkText } from '../../../engine/checks';
import { blame, type PokerError } from '../../../engine/errors';
import type { Variant } from '../../../engine/games/variants';
import { LONGEST } from '../../../engine/room/personas';
import { sameValue, sortedJson } from '../../runtime/plain-data';
import type { LabChoices, LabIdentity, SavedChoices } from '../../saves/lab-format';
import type { AsyncStorage } from '../../saves/types';
import { checkPersist } from '../../table/saving';
import type { openLabSave } from './save';

export const LONGEST_NAME = LONGEST.name;

const USUAL_KEY = 'feltkit-lab';
const SEATS = 6;
const FIRST_BOTS = ['custom', 'shark', 'tag', 'loose-fish'];

export interface LabSettings {
  /** As it was typed, so it may be empty. */
  name: string;
  parameters: StrategyParameters;
  /** For each seat, a bot's id or `''`. */
  seats: readonly string[];
  variant: Variant;
  hands: number;
}

export interface LabOptions {
  botName?: string;
  parameters?: Partial<StrategyParameters>;
  bots?: readonly string[];
  variant?: Variant;
  hands?: number;
  persist?: string | false;
  storage?: AsyncStorage;
}

export interface LabState {
  settings: LabSettings;
  /** Whether the saved choices are in, or it is known that there are none to be had. */
  isLoaded: boolean;
  /** Whether the settings differ from the host's first values. */
  isChanged: boolean;
  /** What the last reset took away, until something else is chosen. */
  beforeReset: LabChoices | null;
  /** Reads the saved choices, once. */
  load: () => Promise<void>;
  choose: (choices: LabChoices) => void;
  reset: () => void;
}

type Edit = (earlier: SavedChoices) => SavedChoices;

const merge = (earlier: LabChoices, later: LabChoices): LabChoices => ({
  ...earlier,
  ...later,
  parameters: { ...earlier.parameters, ...later.parameters },
  seats: { ...earlier.seats, ...later.seats },
});

function firstSettings({
  botName,
  parameters = {},
  bots = FIRST_BOTS,
  variant,
  hands,
}: LabOptions): LabSettings {
  return {
    name: botName === undefined || botName === '' ? '' : checkText('botName', botName, LONGEST_NAME),
    parameters: checkParameters(parameters),
    seats: Array.from({ length: SEATS }, (_, seat) => bots[seat] ?? ''),
    variant: variant ?? 'holdem',
    hands: hands ?? 5000,
  };
}

/** It has only what the host passed, so that a release may change a default. It has no name, which may be translated. */
const identityOf = ({ parameters = {}, bots, variant, hands }: LabOptions): LabIdentity => ({
  firstBot: sortedJson(parameters),
  firstMatch: sortedJson({ bots, variant, hands }),
});

/** A second reset, from another tab, has nothing to take away, and must not cost the first its undo. */
const afterReset: Edit = ({ choices, beforeReset }) => ({ choices: {}, beforeReset: beforeReset ?? choices });

/** Throws for a bad option. Until `load` or a choice, no storage is read. */
export function createLabStore(options: LabOptions, report: (error: PokerError) => void) {
  const { persist = USUAL_KEY, storage } = options;
  if (persist !== false) checkPersist({ persist, storage });
  const first = firstSettings(options);
  const identity = identityOf(options);
  let current: SavedChoices = { choices: {} };
  /** Edits that are made while the save is read. They are made again on what it holds. */
  const earlyEdits: Edit[] = [];
  let opening: Promise<Awaited<ReturnType<typeof openLabSave>> | null> | undefined;

  function publish(more?: Partial<LabState>): void {
    const { choices, beforeReset = null } = current;
    const settings: LabSettings = {
      name: choices.name ?? first.name,
      parameters: { ...first.parameters, ...choices.parameters },
      seats: first.seats.map((id, seat) => choices.seats?.[seat] ?? id),
      variant: choices.variant ?? first.variant,
      hands: choices.hands ?? first.hands,
    };
    // The same parameters stay the same object, so that the bot is not made again.
    const last = store.getState().settings.parameters;
    if (sameValue(last, settings.parameters)) settings.parameters = last;
    store.setState({ settings, isChanged: !sameValue(settings, first), beforeReset, ...more });
  }

  async function open(key: string) {
    let save = null;
    try {
      const { openLabSave } = await import('./save');
      save = await openLabSave(identity, { key, storage, report });
      current = earlyEdits.splice(0).reduce((sofar, edit) => edit(sofar), save.loaded);
    } catch (error) {
      report(blame('storage-failed', "Loading the lab's settings", error));
    }
    publish({ isLoaded: true });
    return save;
  }

  const opened = () => (opening ??= persist === false ? Promise.resolve(null) : open(persist));

  function change(edit: Edit): void {
    if (!store.getState().isLoaded) earlyEdits.push(edit);
    current = edit(current);
    publish();
    void opened().then((save) => save?.change(edit));
  }

  const store = createStore<LabState>(() => ({
    settings: first,
    isLoaded: persist === false,
    isChanged: false,
    beforeReset: null,
    load: async () => void (await opened()),
    choose: (chosen) => change(({ choices }) => ({ choices: merge(choices, chosen) })),
    reset: () => change(afterReset),
  }));
  return store;
}

export type LabStore = ReturnType<typeof createLabStore>;
