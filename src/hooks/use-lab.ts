import { useEffect, useState } from 'react';
import type { SimulationProgress } from '../engine/bots/simulation';
import { startSimulation } from '../stores/study/lab/start';
import type { LabJob } from '../stores/study/lab/job';

/** A simulation, and each report that it has made so far. */
export interface LabRun {
  job: LabJob;
  reports: readonly SimulationProgress[];
  running: boolean;
  error?: string;
}

/** One simulation at a time. Cancelling keeps what has been reported. */
export function useLab() {
  const [run, setRun] = useState<LabRun | null>(null);
  const job = run?.running ? run.job : null;
  useEffect(() => {
    if (!job) return;
    return startSimulation(job, (message) =>
      setRun((last) => {
        if (last?.job !== job || !last.running) return last;
        if ('error' in message) return { ...last, running: false, error: message.error };
        const { progress } = message;
        return {
          job,
          reports: [...last.reports.filter(({ hands }) => hands < progress.hands), progress],
          running: progress.hands < progress.total,
        };
      }),
    );
  }, [job]);

  return {
    run,
    start: (next: LabJob) => setRun({ job: next, reports: [], running: true }),
    cancel: () => setRun((last) => last && { ...last, running: false }),
  };
}
