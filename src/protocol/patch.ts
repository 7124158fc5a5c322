// The difference between two JSON values. A move changes little of a view, so the server sends only that.

/** `[value]` replaces a value, and `[]` removes it. An object holds a patch for each key or index that has changed. */
export type Patch = readonly [unknown?] | { readonly [key: string]: Patch };

/** A list in which more items than this have changed, and more than half, is shorter to send whole. */
const FEW_ITEMS = 2;

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isWholeValue = (patch: Patch): patch is readonly [unknown?] => Array.isArray(patch);

const ownValue = (object: Readonly<Record<string, unknown>>, key: string): unknown =>
  Object.hasOwn(object, key) ? object[key] : undefined;

function diffLists(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (after.length < before.length) return [after];
  const changes: [number, Patch][] = [];
  for (let index = 0; index < after.length; index++) {
    // JSON writes an undefined item as null.
    const change =
      index < before.length ? diff(before[index] ?? null, after[index] ?? null) : ([after[index]] as const);
    if (change) changes.push([index, change]);
  }
  if (changes.length > Math.max(FEW_ITEMS, after.length / 2)) return [after];
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/**
 * Returns the patch that turns `before` into `after`, or undefined if they are equal. Parts that they share are skipped,
 * so neither may have been changed in place.
 */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (!isObject(before) || !isObject(after)) return [after];
  const changes: [string, Patch][] = [];
  for (const key of Object.keys(after)) {
    const change = diff(ownValue(before, key), after[key]);
    if (change) changes.push([key, change]);
  }
  for (const key of Object.keys(before))
    if (!Object.hasOwn(after, key) && before[key] !== undefined) changes.push([key, []]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Returns a patched copy, which shares its unchanged parts with `before`. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (isWholeValue(patch)) return patch[0];
  const changes = Object.entries(patch);
  if (Array.isArray(before)) {
    const after = [...before];
    for (const [index, change] of changes) after[Number(index)] = applyPatch(before[Number(index)], change);
    return after;
  }
  const after = new Map(Object.entries(before ?? {}));
  for (const [key, change] of changes) {
    const value = applyPatch(after.get(key), change);
    if (value === undefined) after.delete(key);
    else after.set(key, value);
  }
  return Object.fromEntries(after);
}
