/** Finds options that the kit does not know. They are reported and not refused, so that the game is still dealt. */
import { distance } from 'fastest-levenshtein';
import { PokerError, quote } from './errors';

const plain = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');

/** The known name that is nearest to a given one, if any is near enough to be a slip of the hand. */
export function likelySpelling(given: string, known: readonly string[]): string | undefined {
  const typed = plain(given);
  const slips = (name: string) => distance(typed, plain(name));
  const nearest = known.reduce((best, name) => (slips(name) < slips(best) ? name : best));
  return slips(nearest) <= (typed.length > 4 ? 2 : 1) ? nearest : undefined;
}

/** An error for each option that is set and unknown. `where` names the config, as in "a table". */
export function unknownOptions(config: object, known: readonly string[], where: string): PokerError[] {
  return Object.entries(config)
    .filter(([name, value]) => value !== undefined && !known.includes(name) && !/^(data|aria)-/.test(name))
    .map(([name]) => {
      const likely = likelySpelling(name, known);
      const hint = likely ? ` Did you mean ${quote(likely)}?` : '';
      return new PokerError(
        'invalid-option',
        `${quote(name)} is not an option of ${where}, and is ignored.${hint}`,
      );
    });
}
