import type { Sections } from '../strings';

export const tournament: Sections['tournament'] = {
  title: 'Torneo',
  level: (level) => `Nivel ${level}`,
  ante: (amount) => `ante ${amount}`,
  nextLevel: 'Siguiente',
  playersLeft: 'Quedan',
  game: 'Partida',
  outOf: (part, whole) => `${part} de ${whole}`,
  standings: 'Clasificación',
  place: 'Puesto',
  player: 'Jugador',
  chips: 'Fichas',
  points: 'Puntos',
  out: 'Fuera',
  ordinal: (place) => `${place}.º`,
  finishes: ({ name, you }, place) => `${you ? 'Terminas' : `${name} termina`} en el puesto ${place}.`,
  wins: ({ name, you }) => (you ? '¡Ganas la partida!' : `${name} gana la partida.`),
  hurry: 'Avance rápido',
  quit: 'Que sea la última partida',
  again: 'Jugar otra vez',
};
