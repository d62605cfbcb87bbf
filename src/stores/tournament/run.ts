/** Drives the turn loop with no view and no React. The table's time jumps from wait to wait, unless delays are asked for. */
import type { BotDecision } from '../../engine/bots/strategy';
import { PokerError, quote } from '../../engine/errors';
import {
  answerInput,
  failedInput,
  inPlay,
  questionFor,
  reviewInput,
  timeoutMove,
  type Question,
} from '../../engine/bots/ask';
import type { Input, Player } from '../../engine/table/state';
import { step, waitOf } from '../../engine/table/step';
import {
  followStep,
  isFinished,
  planHand,
  standingsOf,
  type GameResult,
  type Standing,
} from '../../engine/tournament/state';
import { systemClock, type Clock } from '../runtime/clock';
import { nextTask } from '../runtime/next-task';
import { isThenable } from '../runtime/queue';
import { findStrategy, register } from '../strategies/seats';
import { drawKey } from '../runtime/sources';
import { viewerOf } from '../table/projection';
import { buildTable } from '../table/store';
import { setUpTournament } from './set-up';
import type { TournamentConfig } from './types';

/** A tournament among bots. */
export interface RunTournamentOptions extends Omit<TournamentConfig, 'persist' | 'storage'> {
  /** Stops play at once. The result then has the games that were finished. */
  signal?: AbortSignal;
}

/** How a tournament ended. */
export interface TournamentResult {
  games: GameResult[];
  /** Best first. */
  standings: Standing[];
}

/** Resolves with what `promise` gives, or with `null` after `ms` or an abort. */
function within<T>(clock: Clock, ms: number, signal: AbortSignal | undefined, promise?: PromiseLike<T>) {
  let stop!: () => void;
  const timer = clock.setTimeout(() => stop(), ms);
  return new Promise<{ value: T } | null>((resolve, reject) => {
    stop = () => resolve(null);
    signal?.addEventListener('abort', stop);
    if (signal?.aborted) stop();
    promise?.then((value) => resolve({ value }), reject);
  }).finally(() => {
    clock.clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  });
}

/** Plays a tournament among local and HTTP bots to its end. A bot that fails checks or folds, and play goes on. */
export async function runTournament(options: RunTournamentOptions): Promise<TournamentResult> {
  const setUp = setUpTournament(options);
  const { clock = systemClock, delay = 'instant', signal, viewer = null, reveal } = options;
  const config = { spectatorPacing: false, ...setUp.tableConfig, delay };
  // The store checks the config and seats the players. It is never started.
  const { runner, host } = buildTable(config, setUp.extension);
  const { report } = host;
  const registry = register(new Map(), config.strategies);
  const strategyOf = (player: Player) => findStrategy(registry, player.strategy!)!;

  let { tournament } = setUp;
  let table = runner.getTable();
  const human = table.seats.find((player) => player!.strategy === null);
  if (human) {
    const message = `runTournament plays bots only, and ${quote(human.name)} is a human. Use createTournamentStore.`;
    throw new PokerError('invalid-players', message);
  }
  let now = 0;

  async function passTo(moment: number): Promise<void> {
    if (moment > now) await within(clock, moment - now, signal);
    now = Math.max(now, moment);
  }

  async function awaitAnswer(question: Question, answer: PromiseLike<BotDecision>, asked: AbortController) {
    const { limit } = table.turn!;
    const settled = await within(clock, limit!, signal, answer);
    if (settled) return answerInput(question, settled.value, report);
    asked.abort();
    throw new Error(`it gave no answer in ${limit! / 1000} seconds.`);
  }

  async function moveInput(seat: number, deadline: number): Promise<Input> {
    const asked = new AbortController();
    const question = questionFor(table, inPlay(table, strategyOf(table.seats[seat]!)), asked.signal);
    try {
      const answer = question.strategy.decide(question.context, question.analysis);
      const input = isThenable(answer)
        ? await awaitAnswer(question, answer, asked)
        : answerInput(question, answer, report);
      if (input) return input;
    } catch (error) {
      return signal?.aborted ? { type: 'tick' } : failedInput(question, error, report);
    }
    await passTo(deadline);
    return { type: 'timeout', turnId: table.turnId, move: timeoutMove(question, report) };
  }

  for (const warning of setUp.extension.warnings) report(warning);
  await setUp.askVersions();
  for (let wait = waitOf(table); !signal?.aborted;) {
    let input: Input = { type: 'tick' };
    if (wait.for === 'start') input = { type: 'start', key: drawKey(options) };
    else if (wait.for === 'review') input = reviewInput(table, strategyOf, report);
    else if (wait.for === 'move') input = await moveInput(wait.seat, wait.deadline!);
    else if (wait.for === 'tick') {
      if (delay === 'instant') now = Math.max(now, wait.until);
      else await passTo(wait.until);
    } else {
      if (isFinished(tournament)) break;
      // Once a hand, so that the process goes on serving whatever else it does.
      await nextTask();
      input = { type: 'deal', plan: planHand(tournament, table) };
    }
    if (signal?.aborted) break;

    const [tableBefore, before] = [table, tournament];
    const result = step(table, input, now);
    ({ state: table, wait } = result);
    tournament = followStep(before, tableBefore, result);
    host.announce(tableBefore, result, viewerOf(table, { viewer, reveal }));
    setUp.announce(host, before, tournament, table);
  }
  return { games: structuredClone([...tournament.games]), standings: standingsOf(tournament, table) };
}
