import { PokerTournament } from 'feltkit';

export const SitAndGo = () => <PokerTournament players={['human', 'tag', 'lag', 'tilt']} buyIn={1500} />;
export {};
