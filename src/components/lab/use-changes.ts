import { changedParameters, changedSettings } from '../../stores/study/lab/compare';
import type { LabJob } from '../../stores/study/lab/job';
import { parameterWords } from '../i18n/english/parameters';
import { useDisplay } from '../i18n/use-display';
import { useWords } from '../i18n/use-words';
import { NO_FIGURE } from '../ui/figures';
import { parameterText } from '../ui/parameter-sliders';
import { useLabWords } from './use-lab-words';

/** A line for each setting that has changed since a run began. */
export function useChanges(was: LabJob | undefined, now: LabJob, nameOf: (id: string) => string): string[] {
  const display = useDisplay();
  const { strings, decimal } = display;
  const words = useLabWords();
  const sliders = useWords('parameters', parameterWords);
  if (!was) return [];

  const line = (label: string, write: (job: LabJob) => string) =>
    words.changed(label, write(was), write(now));
  const lines = {
    bots: () => line(words.bots, ({ bots }) => bots.map(nameOf).join(' · ') || NO_FIGURE),
    variant: () => line(strings.setup.game, ({ variant }) => strings.variants[variant]),
    hands: () => line(words.hands, ({ hands }) => decimal(hands)),
    seed: () => line(words.seed, ({ seed }) => JSON.stringify(seed)),
  };
  return [
    ...changedParameters(was, now).map((name) =>
      line(sliders[name], ({ parameters }) => parameterText(name, parameters[name], display)),
    ),
    ...changedSettings(was, now).map((name) => lines[name]()),
  ];
}
