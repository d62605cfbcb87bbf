import type { Strategy } from '../../engine/bots/strategy';
import {
  answerInput,
  failedInput,
  failure,
  inPlay,
  questionFor,
  timeoutMove,
  type Question,
  type Report,
} from '../../engine/bots/ask';
import type { Input, Player, TableState, Wait } from '../../engine/table/state';
import { whenSettled } from '../runtime/queue';

interface Options {
  getTable: () => TableState;
  strategyOf: (player: Player) => Strategy;
  run: (job: () => void) => void;
  dispatch: (input: Input) => void;
  report: Report;
}

/** Asks each bot once for each turn, and drops an answer that comes after it. */
export function createBotTurns({ getTable, strategyOf, run, dispatch, report }: Options) {
  let open: { turnId: number; question: Question; controller: AbortController; answered: boolean } | null =
    null;

  function abandon(): void {
    const dropped = open;
    open = null;
    if (dropped && !dropped.answered) dropped.controller.abort();
  }

  function ask(turnId: number): void {
    const table = getTable();
    const player = table.seats[table.turn!.seat]!;
    if (player.strategy === null || open) return;
    const controller = new AbortController();
    const question = questionFor(table, inPlay(table, strategyOf(player)), controller.signal);
    const asked = { turnId, question, controller, answered: false };
    open = asked;
    const take = (toInput: () => Input | null) => {
      if (open !== asked) return;
      asked.answered = true;
      const input = toInput();
      if (input) dispatch(input);
    };
    run(() =>
      whenSettled(
        () => question.strategy.decide(question.context, question.analysis),
        run,
        (decision) => take(() => answerInput(question, decision, report)),
        (error) => take(() => failedInput(question, error, report)),
      ),
    );
  }

  function timeOut(turnId: number): void {
    const late = open;
    abandon();
    dispatch({ type: 'timeout', turnId, move: late ? timeoutMove(late.question, report) : undefined });
    if (late && !late.answered) {
      const { strategy, player, table } = late.question;
      report(
        failure(strategy, player, new Error(`it gave no answer in ${table.turn!.limit! / 1000} seconds.`)),
      );
    }
  }

  function dropStale(wait: Wait): void {
    if (wait.for !== 'move' || wait.turnId !== open?.turnId) abandon();
  }

  return { ask, timeOut, abandon, dropStale };
}
