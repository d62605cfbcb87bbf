import { StrategyLab } from 'feltkit';
import 'feltkit/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Game } from './game';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Game persist="example" />
    <h2>Bots against bots</h2>
    <StrategyLab hands={200} />
  </StrictMode>,
);
