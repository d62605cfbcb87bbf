/**
 * To learn from a hand, the shark solves it again, which would hold up every table. So on a server it notes the hand
 * when it ends, and learns from it in a worker, before its next decision.
 */
import { shark } from '../../engine/bots/shark';
import type { HandSummary } from '../../engine/bots/strategy';
import type { TableView } from '../../engine/table/view';

interface Memory {
  unlearned?: TableView[];
}

/** A shark that has no turn in a hand lets it wait. Only so many can. */
const MOST_UNLEARNED = 8;

/** Keeps only what the shark reads of a finished hand, and so no name or id. */
function trimmed({
  variant,
  betting,
  log,
  button,
  bigBlind,
  viewerSeat,
  tournament,
  seats,
}: TableView): TableView {
  const players = seats.map((player) => {
    if (!player) return null;
    const { seat, stack, won, cards, faceUp, state, stats } = player;
    return { seat, stack, won, cards, faceUp, state, stats: { hands: stats.hands } };
  });
  const prizes = tournament && { prizes: tournament.prizes };
  return {
    variant,
    betting,
    log,
    button,
    bigBlind,
    viewerSeat,
    tournament: prizes,
    seats: players,
  } as TableView;
}

/** Memory comes from saves, so it may be damaged. */
const unlearnedIn = (memory: Memory | undefined) =>
  Array.isArray(memory?.unlearned) ? memory.unlearned : [];

export function noteHand(memory: unknown, { view }: HandSummary): unknown {
  const unlearned = [...unlearnedIn(memory as Memory), trimmed(view)].slice(-MOST_UNLEARNED);
  return { ...(memory as Memory), unlearned };
}

/** A hand that cannot be read is left out. Otherwise it would stay in the memory, and fail every later turn. */
function learnHand(known: unknown, view: TableView): unknown {
  try {
    return shark.onHandEnd!(known, { view } as HandSummary);
  } catch {
    return known;
  }
}

export function learnNotedHands(memory: unknown): unknown {
  const learned = { ...(memory as Memory) };
  delete learned.unlearned;
  return unlearnedIn(memory as Memory).reduce<unknown>(learnHand, learned);
}
