import type { Sections } from '../english';

const randomHands = (count: number) => (count === 1 ? 'una mano al azar' : `${count} manos al azar`);

export const coach: Sections['coach'] = {
  title: 'Entrenador',
  ask: 'Pedir consejo',
  lastHand: 'Revisar la mano',
  waiting: 'En tu turno, pregunta qué haría el tiburón.',
  equity: 'Tu probabilidad',
  fieldEquity: (opponents) => `Contra ${opponents} manos`,
  potOdds: 'Para igualar',
  choice: 'El tiburón elige',
  otherChoice: 'Jugada sugerida',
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
  foldFromSeat: 'La probabilidad cubre el precio, pero desde este asiento hace falta una mano inicial mejor.',
  foldToLaterBets:
    'La probabilidad cubre este precio, pero pueden venir más apuestas, y a menudo habría que retirarse o pagar otra vez.',
  foldToPlayersBehind:
    'La probabilidad cubre el precio, pero quienes faltan por hablar pueden subir, o pagar con algo mejor.',
  foldForMargin:
    'La probabilidad cubre el precio, pero sus manos probables son solo una estimación, y el tiburón quiere más margen.',
  foldToStrength:
    'La probabilidad cubre el precio, pero es contra cartas al azar, y quien apuesta suele llevar algo mejor.',
  foldForPlaces:
    'La probabilidad cubre el precio en fichas, pero con premios en juego, perderlas cuesta más de lo que aporta ganarlas.',
  foldToField: 'Contra todos los que siguen en la mano, gana muy pocas veces para este precio.',
  callForSidePot:
    'Contra todos, la probabilidad no cubre el precio, pero en el bote secundario hay menos manos que batir.',
  callAsOthersPay:
    'Contra todos, la probabilidad no cubre el precio, pero quienes faltan por hablar deben pagar o retirarse.',
  callForLaterBets:
    'La probabilidad no cubre el precio, pero si la mano liga puede ganar más en las rondas siguientes.',
  callOnRoughCount:
    'La probabilidad no cubre el precio. La elección sale de un cálculo más tosco y, con estas cifras, retirarse no es peor.',
  raiseBehind: 'La mano no es favorita. Gana por las fichas que ya hay en el bote y por quienes se retiren.',
  raiseAhead: 'La mano es favorita, pero gana más por las manos que se retiran que por las que pagan.',
  bringIn: 'La entrada es obligatoria, y esta mano no vale una apuesta completa.',
  checkToRaiser: 'El rival hizo la última apuesta, y adelantarse no gana más que dejarle hablar primero.',
  checkForShowdown:
    'La mano gana a menudo tal como está, pero va por detrás de las que pagarían una apuesta.',
  checkWeak: 'La mano es floja, y un farol no ganaría más que pasar.',
  outs: 'Outs',
  lowOuts: 'Outs para la baja',
  options: 'Tus opciones',
  move: 'Jugada',
  gain: 'Ganancia media',
  frequency: 'Frecuencia',
  played: 'Tú',
  legend:
    'La ganancia media es lo que gana una jugada de aquí en adelante, y retirarse vale 0. La frecuencia dice cuánto la elige un jugador equilibrado con esta mano.',
  grades: {
    best: 'Óptima',
    good: 'Buena',
    inaccuracy: 'Imprecisa',
    mistake: 'Error',
    blunder: 'Error grave',
  },
  bases: {
    solved: 'Las ganancias están resueltas con el solver.',
    estimated: 'Las ganancias son estimaciones.',
  },
  answerToBet: (move, folds, equity) =>
    `Ante «${move}» se retira el ${folds} de las veces${equity ? `, y tienes un ${equity} contra el resto` : ''}.`,
  aboutAsGood: (move) => `«${move}» vale casi lo mismo.`,
  fineToo: (move) => `«${move}» también está bien.`,
  noReview: 'Las jugadas solo se valoran en hold’em sin límite, así que este juego no tiene revisión.',
  likelyHands: (opponents) => `Manos probables de ${opponents === 1 ? 'tu rival' : 'tus rivales'}`,
  opponent: 'Rival',
  likelyNote: 'Cuanto más llena está una casilla, más probable es esa mano, según lo que ha jugado.',
  verdicts: {
    best: (move) => `«${move}» es la mejor jugada.`,
    good: (move) => `«${move}» es una buena jugada.`,
    inaccuracy: (move) => `«${move}» es una imprecisión.`,
    mistake: (move) => `«${move}» es un error.`,
    blunder: (move) => `«${move}» es un error grave.`,
  },
  better: (move, gap) => (gap ? `«${move}» vale cerca de ${gap} más.` : `«${move}» es algo mejor.`),
  mixed: (share) => `Un jugador equilibrado la elige el ${share} de las veces.`,
  withinError: (best, gap) =>
    gap
      ? `«${best}» sale ${gap} por delante, lo que entra en el margen de error del entrenador.`
      : `Vale lo mismo que «${best}».`,
  againstLikely: (opponents) =>
    `La probabilidad es contra las manos probables de ${opponents === 1 ? 'un rival' : `${opponents} rivales`}.`,
  againstUnread: (opponents) => `La probabilidad es contra ${randomHands(opponents)}.`,
  undecided: (players) =>
    players === 1 ? 'Aún puede entrar un jugador más.' : `Aún pueden entrar ${players} jugadores más.`,
  againstUpCards: (opponents) =>
    `En este juego, la probabilidad es contra ${randomHands(opponents)} con las cartas descubiertas que ves, sin las retiradas, y elige un bot más sencillo.`,
  againstField: (opponents) =>
    `Con ${opponents} rivales en la mano, guíate por la segunda cifra, que es contra ${randomHands(opponents)}.`,
  againstRandom: 'En este juego, la probabilidad es contra una mano al azar, y elige un bot más sencillo.',
  sound: (hand) => `Mano ${hand}: ninguna decisión tuya costó mucho.`,
  unpricedLapse: (hand, street, played, better) =>
    `Mano ${hand}, tu decisión más cara. ${street}: elegiste «${played}», y «${better}» era mejor.`,
  lapse: (hand, street, played, better, cost) =>
    `Mano ${hand}, tu decisión más cara. ${street}: elegiste «${played}», y «${better}» valía unas ${cost} más.`,
};
