import type { Hand, HandEvent } from '../hand/types';
import type { Settings } from './settings';

/** Milliseconds for the eye to follow routine work. Instant bots do without these. */
const ROUTINE = { post: 450, deal: 650, action: 250, lastAction: 650, collect: 450, street: 600 };

/** Milliseconds to read something. These stay, however fast the bots are. */
const READING = { timeout: 900, show: 600, runout: 1300, award: 1100, showdown: 2600, result: 700 };

function scaled({ speed }: Settings, ms: number): number {
  // A beat that is meant to be seen never rounds to nothing, so hands cannot spin without the clock moving.
  return ms === 0 ? 0 : Math.max(1, Math.round(ms / speed));
}

function beatAfter(hand: Hand, event: HandEvent | undefined, instant: boolean): number {
  const routine = (ms: number) => (instant ? 0 : ms);
  switch (event?.type) {
    case 'post':
      return routine(ROUTINE.post);
    case 'action':
      if (event.timedOut) return READING.timeout;
      return routine(hand.phase === 'betting' ? ROUTINE.action : ROUTINE.lastAction);
    case 'deal':
    case 'street':
      if (hand.players.some((player) => player.shown)) return READING.runout;
      return routine(event.type === 'deal' ? ROUTINE.deal : ROUTINE.street);
    case 'show':
    case 'muck':
      return hand.phase === 'deal' ? READING.runout : READING.show;
    case 'award':
      return READING.award;
    default:
      return routine(ROUTINE.collect);
  }
}

/** How long the table rests after a step of the hand. `event` is the last one that the step brought. */
export const beat = (settings: Settings, hand: Hand, event: HandEvent | undefined): number =>
  scaled(settings, beatAfter(hand, event, settings.delay === 'instant'));

/** How long a finished hand stays on the table. */
export const resultBeat = (settings: Settings, hand: Hand): number =>
  scaled(settings, hand.players.some((player) => player.shown) ? READING.showdown : READING.result);
