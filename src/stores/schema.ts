import * as v from 'valibot';
import { isObject } from '../engine/checks';
import { PokerError, quote } from '../engine/errors';

export const count = (least = 0) => v.pipe(v.number(), v.safeInteger(), v.minValue(least));

/** Checks saved data against its format's schema. `what` names it in a refusal. */
export function readVersioned<S extends v.GenericSchema>(
  what: string,
  format: number,
  schema: S,
  data: unknown,
): v.InferOutput<S> {
  const refuse = (why: string) => new PokerError('invalid-snapshot', `The saved ${what} ${why}.`);
  if (!isObject(data) || !Number.isInteger(data.format))
    throw refuse(`has no format number: it is ${quote(data)}`);
  if (data.format !== format)
    throw refuse(`has format ${quote(data.format)}, and this version of feltkit reads format ${format}`);
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw refuse(`is damaged at ${v.getDotPath(issue)}: ${issue.message}`);
}
