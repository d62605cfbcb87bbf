/** Writes the lab's bot as code, or as a profile's file. */
import type { Variant } from '../../../engine/games/variants';
import { checkProfile, formatProfiles } from '../../../engine/room/profiles';
import type { LabBot } from './bot';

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
