import { formatHandHistory, parseHandHistory, replayHand } from 'feltkit/engine';

export function convert(text: string) {
  const { hands, problems } = parseHandHistory(text); // problems: [{ line, code, message }]
  const states = replayHand(hands[0]); // the state before each move, and then the last
  return { phh: formatHandHistory(hands, 'phh'), states, problems };
}
export {};
