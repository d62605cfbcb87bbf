/**
 * What a bot has to say, and when. Everything here reads only what the whole table has seen: actions, results and
 * moods. Chance comes from a hash of those, so speech neither hints at a card nor draws on the game's own numbers.
 */
import type { SeatView, TableView } from '../../engine/table/view';
import { speechWords, type SpeechLines, type SpeechMoment } from '../i18n/english/speech';
import { hashOf } from '../ui/hash';
import { potSizeOf } from './pot-size';
import { temperOf } from './temper';
import { handKey } from './view-keys';

/** A bot's wish to speak. */
export interface Remark {
  /** Names what it is about, so that nothing is remarked on twice. */
  key: string;
  speaker: { id: string; character?: string };
  moment: SpeechMoment;
}

/** Out of 100, how often each action, and the end of each size of pot, draws a remark. */
const CHANCES = { raise: 16, allIn: 75, call: 14, fold: 14, small: 6, medium: 40, big: 90 };

function remarkBy(seat: SeatView, moment: SpeechMoment, key: string, chance: number): Remark | null {
  if (hashOf(key + seat.name) % 100 >= chance) return null;
  const isTilted = temperOf(seat).mood === 'tilted';
  const vents = isTilted && (moment === 'raise' || moment === 'allIn' || moment === 'lose');
  return { key, speaker: { id: seat.id, character: seat.character }, moment: vents ? 'tilted' : moment };
}

/** One of the bots that stayed to the end speaks for the hand. A shared pot is nobody's win. */
function resultRemark(view: TableView): Remark | null {
  const key = `${handKey(view)} result`;
  const seats = view.seats.filter((seat) => seat !== null);
  const isShared = seats.filter(({ won }) => won > 0).length > 1;
  const showedDown = ({ seat }: SeatView) =>
    view.log.some((event) => (event.type === 'show' || event.type === 'muck') && event.seat === seat);
  const bots = seats.filter(
    (seat) => seat.bot && (seat.won > 0 ? !isShared : seat.state !== 'folded' && showedDown(seat)),
  );
  const seat = bots[hashOf(key) % bots.length];
  return seat ? remarkBy(seat, seat.won > 0 ? 'win' : 'lose', key, CHANCES[potSizeOf(view)]) : null;
}

function actionRemark(view: TableView): Remark | null {
  const actions = view.log.filter((event) => event.type === 'action');
  const last = actions.at(-1);
  const seat = last && view.seats[last.seat];
  if (!seat?.bot || !last || last.scripted || last.action === 'check' || last.action === 'bring-in')
    return null;

  const { action } = last;
  const moment = last.allIn ? 'allIn' : action === 'call' || action === 'fold' ? action : 'raise';
  // Calling or folding in the first round is routine.
  if ((moment === 'call' || moment === 'fold') && last.street === actions[0].street) return null;
  return remarkBy(seat, moment, `${handKey(view)} ${actions.length}`, CHANCES[moment]);
}

/** The remark, if any, that the latest action or the result draws. */
export const remarkOn = (view: TableView): Remark | null =>
  view.handOver ? resultRemark(view) : actionRemark(view);

/**
 * A line for a remark that is not among those `said` lately, or nothing. The host's lines for `anyone` come before
 * the kit's for the character, so that a short translation is never mixed with English.
 */
export function lineFor(
  { key, speaker: { character = 'anyone' }, moment }: Remark,
  given: Partial<Record<string, SpeechLines>> | undefined,
  said: readonly string[],
): string | undefined {
  const voices = [given?.[character], given?.anyone, speechWords[character], speechWords.anyone];
  // A character may be any word, even one that every object inherits, such as `constructor`.
  const lines =
    voices.find((voice) => voice && Object.hasOwn(voice, moment) && voice[moment])?.[moment] ?? [];
  // A host that writes JavaScript may give one line with no list around it.
  const fresh = [lines].flat().filter((line) => typeof line === 'string' && !said.includes(line));
  return fresh[hashOf(`${key} line`) % fresh.length];
}
