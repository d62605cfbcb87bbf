/** Checks of the values that a host passes in. Each throws a `PokerError` that names the value and what would be right. */
import { PokerError, quote, type PokerErrorCode } from './errors';

/** Throws the standard sentence: what the value is, and what would be right. */
export function refuse(name: string, wanted: string, value: unknown, code?: PokerErrorCode): never {
  throw new PokerError(code ?? 'invalid-option', `${name} must be ${wanted}, but is ${quote(value)}.`);
}

export const isChips = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export function checkChips(name: string, value: unknown, least = 0): number {
  if (isChips(value) && value >= least) return value + 0;
  return refuse(name, `a whole number of chips, ${least} or more`, value, 'invalid-chips');
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return refuse(name, `a number from ${min} to ${max}`, value);
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return value as number;
  return refuse(name, `a whole number from ${min} to ${max}`, value);
}

export function checkOneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  return refuse(name, `one of ${choices.join(', ')}`, value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, 'a function', value);
}

export function checkBoolean(name: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(name, 'true or false', value);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** With `keys`, a misspelt field is refused too, and not silently left out. */
export function checkObject(name: string, value: unknown, keys?: readonly string[]): void {
  if (!isObject(value)) refuse(name, 'an object', value);
  if (keys)
    for (const key in value)
      checkOneOf(`A field of ${name.replace(/^(The|An?) /, (word) => word.toLowerCase())}`, key, keys);
}

export function checkList(name: string, value: unknown): void {
  if (!Array.isArray(value)) refuse(name, 'an array', value);
}

/** A deep copy as JSON would keep it, so that the state never shares an object with the host. */
export function plainCopy<T>(name: string, value: T): T {
  if (value === undefined || value === null) return value;
  if (value instanceof Promise) refuse(name, 'plain data', 'a promise');
  try {
    return JSON.parse(JSON.stringify(value)) as T;
  } catch {
    return refuse(name, 'plain data that survives JSON', value);
  }
}

export function checkText(name: string, text: unknown, longest = 200): string {
  if (typeof text === 'string' && text.trim() !== '' && text.length <= longest) return text;
  return refuse(name, `a string of 1 to ${longest} characters`, text);
}
