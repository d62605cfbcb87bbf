import type { Sections } from '../english';

export const replay: Sections['replay'] = {
  title: 'Reproductor de manos',
  first: 'Al principio',
  back: 'Paso atrás',
  play: 'Reproducir',
  forward: 'Paso adelante',
  last: 'Al final',
  position: 'Posición en la mano',
  step: (step, steps) => `Paso ${step} de ${steps}`,
  streets: 'Ir a',
  eyes: 'Punto de vista',
  allCards: 'Todas las cartas',
  spectator: 'Un espectador',
  equities: 'Probabilidades',
  rake: (amount) => `Comisión: ${amount}.`,
  unfinished: 'El registro termina aquí.',

  hands: (count) => `Manos: ${count}`,
  hand: (id) => `Mano ${id}`,
  earlier: 'Anteriores',
  later: 'Siguientes',
  open: 'Abrir un archivo',
  paste: 'Pega un historial de manos',
  invitation: 'Suelta, abre o pega un historial de manos: texto de PokerStars, PHH u Open Hand History.',
  reading: 'Leyendo las manos',
  problems: (count) => `Manos que no se han podido leer: ${count}`,
  line: (line, message) => `Línea ${line}: ${message}`,

  toTable: 'Volver a la mesa',
  format: 'Formato',
  download: (count) => (count === 1 ? 'Descargar 1 mano' : `Descargar ${count} manos`),
};
