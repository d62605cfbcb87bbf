import type { SimulatedPlayer } from '../../engine/bots/simulation';
import { compareRates } from '../../stores/study/lab/compare';
import { useDisplay } from '../i18n/use-display';
import { useLabWords } from './use-lab-words';

interface Props {
  players: readonly SimulatedPlayer[];
  names: readonly string[];
  /** The seat of the visitor's bot, or -1. */
  own: number;
}

/** Says which gaps are significant, between the others and the visitor's bot, or else the leader. */
export function Comparison({ players, names, own }: Props) {
  const { strings } = useDisplay();
  const words = useLabWords();
  const rates = players.map(({ bb100 }) => bb100);
  const subject = own >= 0 ? own : rates.indexOf(Math.max(...rates));

  function sentence(say: (bot: string, others: string) => string, order: number) {
    const others = names.filter(
      (_, seat) => seat !== subject && compareRates(players[subject], players[seat]) === order,
    );
    return others.length > 0 ? say(names[subject], new Intl.ListFormat(strings.locale).format(others)) : [];
  }

  const sentences = [sentence(words.ahead, 1), sentence(words.behind, -1), sentence(words.tooClose, 0)];
  return <div>{sentences.flat().join(' ')}</div>;
}
