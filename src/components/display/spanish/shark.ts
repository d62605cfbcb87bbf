import type { Sections } from '../strings';

export const coach: Sections['coach'] = {
  title: 'Entrenador',
  ask: 'Pedir consejo',
  waiting: 'En tu turno, pregunta qué haría el tiburón.',
  equity: 'Tu probabilidad',
  potOdds: 'Para igualar',
  choice: 'El tiburón elige',
  reasons: {
    open: 'Esta mano da para subir desde este asiento.',
    steal: 'Se retiran tanto que valen dos cartas cualesquiera.',
    shove: 'Con tan pocas fichas, lo mejor es ir con todo.',
    value: 'Pagarán manos peores.',
    'semi-bluff': 'Pueden retirarse manos mejores y, si pagan, quedan cartas que ligar.',
    bluff: 'Deberían retirarse bastantes manos mejores.',
    odds: 'El precio compensa.',
    trap: 'La mano es fuerte, y pondrán más si se les deja llevar la iniciativa.',
    check: 'Apostar ganaría muy poco.',
    weak: 'Esta mano es muy floja para jugarla desde este asiento.',
    price: 'Gana muy pocas veces para este precio.',
  },
  againstRandom: 'En este juego, la probabilidad es contra una mano al azar, y elige un bot más sencillo.',
  sound: (hand) => `Mano ${hand}: ninguna decisión tuya costó mucho.`,
  lapse: (hand, street, played, better, cost) =>
    `Mano ${hand}, tu decisión más cara. ${street}: elegiste «${played}», y «${better}» valía unas ${cost} más.`,
};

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
