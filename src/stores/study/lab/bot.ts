/** The forms in which the lab's bot leaves the lab: a strategy, code, a file, and a room's profile. */
import { createParameterizedStrategy } from '../../../engine/bots/policy';
import type { StrategyParameters } from '../../../engine/bots/policy/parameters';
import type { SyncStrategy } from '../../../engine/bots/strategy';
import type { Variant } from '../../../engine/games/variants';
import { sameName } from '../../../engine/room/personas';
import { checkProfile, formatProfiles } from '../../../engine/room/profiles';
import type { RoomStore } from '../../room/types';
import { sameValue } from '../../runtime/plain-data';

/** The bot that a visitor has made in the lab. */
export interface LabBot {
  name: string;
  parameters: StrategyParameters;
  /** Ready for `seats`, `strategies` or `simulate`. */
  strategy: SyncStrategy;
}

export const makeBot = (name: string, parameters: StrategyParameters): LabBot => ({
  name,
  parameters: { ...parameters },
  strategy: createParameterizedStrategy(parameters, name),
});

/** In JSON, escapes what could end a `<script>`, and what cannot be seen, which an editor or an import may alter. */
const escapeUnsafe = (json: string): string =>
  json.replace(/(?![ \n])[<\p{C}\p{Z}]/gu, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );

const literal = (text: string) => escapeUnsafe(JSON.stringify(text));

/** A module that seats the bot opposite the visitor. It is both TSX and JSX. */
export const botCode = ({ name, parameters }: LabBot, variant: Variant): string =>
  [
    "import { PokerTable } from 'feltkit';",
    "import { createParameterizedStrategy } from 'feltkit/engine';",
    "import 'feltkit/styles.css';",
    '',
    'export const bot = createParameterizedStrategy(',
    '  {',
    ...Object.entries(parameters).map(([parameter, value]) => `    ${parameter}: ${value},`),
    '  },',
    `  ${literal(name)},`,
    ');',
    '',
    'export const Game = () => (',
    `  <PokerTable variant=${literal(variant)} seats={['human', { name: bot.name, strategy: bot }]} />`,
    ');',
    '',
  ].join('\n');

/** A file for `BotAdmin` or `importProfiles`. */
export function profileFile({ name, parameters }: LabBot): { name: string; text: string } {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['profile'];
  return {
    name: `${Array.from(words.join('-')).slice(0, 40).join('')}.json`,
    text: escapeUnsafe(formatProfiles([checkProfile({ name, ...parameters })])),
  };
}

/** A room that nothing shows has not read its save, or no longer writes it. It is opened for the work, and deals nothing. */
async function whileOpen<Result>(room: RoomStore, work: () => Result): Promise<Result> {
  const status = () => room.getState().status;
  const releases = status() === 'playing' || status() === 'loading' ? [] : [room.hold(), room.retain()];
  try {
    while (status() === 'loading')
      await new Promise<void>((resolve) => {
        const stop = room.subscribe(() => resolve(void stop()));
      });
    return work();
  } finally {
    for (const release of releases.reverse()) release();
  }
}

/** What to do if the room has a different profile of the bot's name. */
export type IfTaken = 'ask' | 'replace' | 'keep-both';

/** Gives the name that the room has the bot under, or the name that is in the way. Rejects with the room's own errors. */
export const saveToRoom = (room: RoomStore, bot: LabBot, ifTaken: IfTaken) =>
  whileOpen(room, (): { saved: string } | { taken: string } => {
    const { profiles, saveProfile, importProfiles } = room.getState();
    const namesake = profiles.find(({ name }) => sameName(name, bot.name));
    // A profile that is replaced keeps the texts that its admin gave it.
    const profile = { name: bot.name, ...namesake, ...bot.parameters };
    if (namesake && !sameValue(namesake, profile)) {
      if (ifTaken === 'ask') return { taken: namesake.name };
      if (ifTaken === 'keep-both')
        return { saved: importProfiles(profileFile(bot).text, { keepBoth: true })[0].name };
    }
    saveProfile(profile);
    return { saved: profile.name };
  });
