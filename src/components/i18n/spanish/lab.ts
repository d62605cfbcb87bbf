import type { Sections } from '../english';

export const lab: Sections['lab'] = {
  title: 'Laboratorio de estrategias',
  shark: 'Tiburón',
  custom: 'El tuyo',
  sliders: 'Tu propio bot',
  hands: 'Manos',
  run: 'Simular',
  cancel: 'Cancelar',
  progress: 'Manos jugadas',
  played: (hands, total) => `${hands} de ${total} manos`,
  invitation:
    'Elige de dos a seis bots. Cada reparto se juega desde todos los asientos, con 100 ciegas grandes.',
  winnings: 'Ciegas grandes ganadas, con intervalos del 95 %',
  results: 'Resultados',
  bot: 'Bot',
  rate: 'cg/100',
};
