// Checks of a call's options. A misspelt one must not pass for none.

import { GridsolveError } from "./types.js";

/** The least value of each option that is a whole number. */
const LEAST: Record<string, number | undefined> = { seed: 0, size: 1, limit: 1 };

/** `options`, if it is an object with no others than those `known`. */
export function checked<T extends object>(options: T | undefined, ...known: (keyof T & string)[]): Partial<T> {
  if (options === undefined) return {};
  const list = known.join(", ");
  if (Object.prototype.toString.call(options) !== "[object Object]")
    throw new GridsolveError("argument", `options must be an object, with any of: ${list}`);
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!known.some((name) => name === key))
      throw new GridsolveError("argument", `${key} is no option of this call, which has: ${list}`);
    const least = LEAST[key];
    const isUnlimited = key === "limit" && value === Infinity;
    if (least !== undefined && !isUnlimited && !(Number.isSafeInteger(value) && value >= least))
      throw new GridsolveError("argument", `${key} must be a whole number from ${least}`);
  }
  return options;
}
