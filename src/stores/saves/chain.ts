/** The one way in for saved data: read its version, migrate it, check its shape, and check that it makes sense. */
import * as v from 'valibot';
import { isObject, plainCopy } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';

/** Data of an older version, whose shape has not been checked. A migration that fails on it has found damage. */
export type Unchecked = Record<string, unknown>;

/** How one kind of data is saved. `Shape` is what its schema gives, and `Value` is what the kit goes on from. */
export interface Format<Shape, Value> {
  /** What a refusal calls it. */
  name: string;
  /** The first takes version 1 to version 2, and so on. Their count sets the current version. */
  migrations: readonly ((saved: Unchecked) => Unchecked)[];
  /** The shape of the current version. It is built when needed, so that an import does no work. */
  schema: () => v.GenericSchema<unknown, Shape>;
  /** Throws unless the parts agree with one another. */
  makeSense: (saved: Shape) => Value;
}

export const versionOf = ({ migrations }: Pick<Format<never, never>, 'migrations'>): number =>
  migrations.length + 1;

/** For migrations: an object with some fields renamed, given as `{ old: 'new' }`. Anything else comes back as it is. */
export function renameFields(value: unknown, names: Record<string, string>): unknown {
  if (!isObject(value)) return value;
  const rename = (name: string) => (Object.hasOwn(names, name) ? names[name] : name);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [rename(name), field]));
}

/** Throws unless something holds of saved data. `otherwise` says what is wrong, as a clause. */
export function ensure(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

/** Gives what the data stands for, or throws `invalid-snapshot`. The data itself is never changed. */
export function readSaved<Shape, Value>(format: Format<Shape, Value>, data: unknown): Value {
  const refuse = (why: string, cause?: unknown) =>
    new PokerError('invalid-snapshot', `The saved ${format.name} ${why.replace(/\.?$/, '.')}`, { cause });

  const version = isObject(data) ? data.format : undefined;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw refuse(`has no format number, so it is not what snapshot() returned: it is ${quote(data)}`);
  if (version > versionOf(format))
    throw refuse(
      `has format ${version}, and this version of feltkit reads up to format ${versionOf(format)}`,
    );

  let result;
  try {
    const copy = plainCopy('It', data as Unchecked);
    const migrated = format.migrations.slice(version - 1).reduce((saved, migrate) => migrate(saved), copy);
    result = v.safeParse(format.schema(), migrated, { abortEarly: true });
    if (result.success) return format.makeSense(result.output);
  } catch (error) {
    // A part with a format of its own, such as a tournament's table, has already said what is wrong with it.
    if (error instanceof PokerError && error.code === 'invalid-snapshot') throw error;
    throw refuse(`is damaged: ${(error as Error).message}`, error);
  }
  const [issue] = result.issues;
  throw refuse(`is damaged at ${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`);
}
