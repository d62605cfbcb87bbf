/** The trainer without its screen: it deals a drill, has the answer graded, keeps the score and goes on. */
import { createStore } from 'zustand/vanilla';
import { checkFunction, checkInteger, checkText } from '../../../engine/checks';
import { readPlayed } from '../../../engine/coach/turn';
import type { SeatRange } from '../../../engine/coach/types';
import { markAnswer, offeredIn, readAnswers } from '../../../engine/drills/answers';
import { dealDrill, effectiveStack, planOf, type Deal } from '../../../engine/drills/deal';
import { NO_PROGRESS, scoreIn, withAnswer, withoutMisses, withoutSets } from '../../../engine/drills/score';
import { blame, PokerError } from '../../../engine/errors';
import type { Move } from '../../../engine/hand/types';
import { checkSeed } from '../../../engine/rng';
import { callHost, reportTo } from '../../runtime/call-host';
import { advise, gradeMove } from '../advice/ask';
import { keepProgress } from './progress';
import { brokenMissesIn, missedIn, startRun, type Run, type NextDrill } from './run';
import { readSets, type TrainerSet } from './sets';
import { liveTable, posedView } from './table';
import type { TrainerOptions, TrainerState } from './types';

const USUAL_KEY = 'feltkit-trainer';

function checkOptions({ count, seed, persist, storage }: TrainerOptions): void {
  if (count !== undefined) checkInteger('count', count, 1, 10_000);
  if (seed !== undefined) checkSeed(seed);
  if (persist !== undefined && persist !== false) checkText('persist', persist);
  for (const name of storage ? ['getItem', 'setItem'] : [])
    checkFunction(`storage.${name}`, Reflect.get(storage!, name));
}

/** It does nothing until `start`. It throws if there is nothing that it could ask. */
export function createTrainer(options: TrainerOptions) {
  checkOptions(options);
  const { count = Infinity, persist = USUAL_KEY, storage } = options;
  const onError = (error: PokerError) => reportTo(options.onError, error);
  const seed = String(options.seed ?? Math.random().toString(36).slice(2));
  const { sets, faults } = readSets(options.drills);
  if (sets.length === 0) throw new PokerError(faults[0].code, faults.map(({ message }) => message).join(' '));

  const CLEARED = { phase: 'dealing', answer: null, playOut: null, summary: null, retry: null } as const;
  const store = createStore<TrainerState>(() => ({
    ...CLEARED,
    sets,
    set: sets[0],
    faults,
    progress: NO_PROGRESS,
    saveTrouble: null,
    question: null,
  }));
  const { getState, setState } = store;
  const saved = keepProgress({ key: persist, storage, onChange: setState, report: onError });

  let running = new AbortController();
  let run: Run;
  /** The open drill, with what the learner may not see. */
  let open: NextDrill & { deal: Deal; ranges: readonly SeatRange[] };
  let hasStarted = false;

  /** Runs one step of a run. A step that fails can be tried again, unless the run has been left. */
  function attempt(step: (run: Run) => Promise<void>): void {
    const { signal } = run;
    setState({ retry: null });
    step(run).catch((error: unknown) => {
      if (signal.aborted) return;
      setState({ retry: () => attempt(step) });
      onError(error instanceof PokerError ? error : blame('step-failed', 'The trainer', error));
    });
  }

  /** Ranges that leave each other very few hands can fail to deal. The seed that the drill was checked with does not. */
  function dealNext({ drill, reference }: NextDrill): Deal {
    try {
      return dealDrill(drill, reference.seed);
    } catch {
      return dealDrill(drill, '');
    }
  }

  async function deal({ next, prepare, place, signal }: Run): Promise<void> {
    const asked = await next();
    if (signal.aborted || !asked) return;
    const { drill, isRepeat } = asked;
    open = { ...asked, deal: dealNext(asked), ranges: [] };
    const posed = posedView(open.deal);
    const view = offeredIn(posed, drill);
    const key = (getState().question?.key ?? 0) + 1;
    const figures = { ...place(), effectiveStack: effectiveStack(open.deal) };
    setState({
      phase: 'asking',
      question: { key, drill, view, answers: readAnswers(drill, view), isRepeat, ...figures },
    });
    // The coach works while the learner thinks. If it fails here, it is asked again for the grade.
    advise(posed, { signal, ranges: drill.ranges }).then(prepare, () => {});
  }

  async function grade({ record, summary, signal }: Run, move: Move): Promise<void> {
    const { view, answers } = getState().question!;
    const review = await gradeMove(posedView(open.deal), move, { signal, ranges: open.drill.ranges }).catch(
      (error: PokerError) => {
        if (!answers || signal.aborted) throw error;
        onError(error);
        return null;
      },
    );
    if (signal.aborted) return;
    const { reference, drill, isRepeat } = open;
    const mark = markAnswer(move, answers, review);
    const outcome = { right: mark.right, loss: mark.loss, isRepeat };
    open.ranges = review?.advice.ranges ?? [];
    saved.change((progress) => withAnswer(progress, reference, outcome));

    const score = scoreIn(getState().progress, reference.set);
    const answer = { set: reference.set, id: reference.id, drill, view, move, ...mark, isRepeat, score };
    record(reference, answer);
    const ended = summary();
    setState({ phase: 'graded', answer, summary: ended });
    // The host gets copies, so that it may change them.
    callHost('onAnswer', () => options.onAnswer?.(structuredClone(answer)), onError);
    if (ended) callHost('onFinish', () => options.onFinish?.(structuredClone(ended)), onError);
  }

  /** Leaves the run that is under way, and starts one when the saved progress has been read. */
  function begin(set: TrainerSet, wantsMissed = false): void {
    running.abort();
    const { signal } = (running = new AbortController());
    setState({ ...CLEARED, set });
    const loaded = saved.load();
    // A storage that has failed may be one that never answers, so it is not waited for again.
    void (getState().saveTrouble === 'failing' ? Promise.resolve() : loaded).then(() => {
      if (signal.aborted) return;
      const broken = brokenMissesIn(getState().progress, set);
      if (broken.length > 0) saved.change((progress) => withoutMisses(progress, broken));
      const { progress } = getState();
      const onlyMissed = wantsMissed && missedIn(progress, set).length > 0;
      run = startRun({ set, progress, seed, count, onlyMissed, signal });
      attempt(deal);
    });
  }

  return {
    ...store,
    /** Returns the clean-up. */
    start: (): (() => void) => {
      if (!hasStarted) for (const fault of faults) onError(fault);
      hasStarted = true;
      begin(getState().set);
      return () => running.abort();
    },
    choose: (id: string) => begin(sets.find((set) => set.id === id)!),
    /** Runs the set again, or only what has been missed in it. */
    restart: (onlyMissed: boolean) => begin(getState().set, onlyMissed),
    /** Only the first answer to a question counts. */
    answer: (given: Move): void => {
      const { phase, question } = getState();
      if (phase !== 'asking') return;
      const move = readPlayed(question!.view, given);
      setState({ phase: 'grading' });
      attempt((run) => grade(run, move));
    },
    /** Plays the hand on from the learner's answer, or from just before it. */
    playOut: (from: 'answer' | 'decision'): void => {
      const { phase, answer } = getState();
      if (phase !== 'graded') return;
      const plan = planOf(open.deal, open.ranges);
      const table = liveTable(open.deal, { plan, move: from === 'answer' ? answer!.move : null, onError });
      setState({ playOut: { table, hole: plan.cards.hole } });
    },
    next: (): void => {
      const { phase, summary } = getState();
      if (phase !== 'graded') return;
      if (summary) return setState({ phase: 'finished', playOut: null });
      setState(CLEARED);
      attempt(deal);
    },
    /** Takes in the answers that other pages have saved. */
    refresh: () => void saved.load(),
    /** Forgets the scores and misses of this trainer's sets. */
    reset: (): void => {
      const ids = sets.map(({ id }) => id);
      saved.change((progress) => withoutSets(progress, ids));
      begin(getState().set);
    },
  };
}

export type TrainerStore = ReturnType<typeof createTrainer>;
