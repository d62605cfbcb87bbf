import type { Strings } from '../english';
import { replay } from './replay';
import { admin, parameters, room } from './room';
import { coach, lab } from './shark';
import { table } from './table';
import { tournament } from './tournament';

/** The kit in Spanish: pass it as `strings`. */
export const spanish: Strings = /* @__PURE__ */ Object.assign({}, table, {
  tournament,
  room,
  admin,
  parameters,
  replay,
  coach,
  lab,
});
