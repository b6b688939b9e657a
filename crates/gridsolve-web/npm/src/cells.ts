// A game's arrays as the flat lists that Rust takes. JSON alone would make a blank of NaN.

import { type Digits, GridsolveError, type Marks, type Puzzle } from "./types.js";

/** That of the largest board. Rust holds digits to the puzzle's own size. */
const LARGEST_DIGIT = 25;

export function flatPuzzle(puzzle: Puzzle): string | number[] {
  return typeof puzzle === "string" ? puzzle : flatDigits("puzzle", puzzle);
}

export function flatDigits(name: string, digits: Digits): number[] {
  const cells = items(name, digits);
  const hasRows = cells.some(([, cell]) => isList(cell));
  return (hasRows ? joined(cells) : cells).map(([place, cell]) => (cell === null ? 0 : digit(place, cell)));
}

export function flatMarks(marks: Marks): number[][] {
  const cells = items("marks", marks);
  const hasRows = cells.some(([, cell]) => Array.isArray(cell) && cell.some(isList));
  return (hasRows ? joined(cells) : cells).map((cell) => items(...cell).map((mark) => digit(...mark)));
}

/** A value, and what a message calls it, such as `entries[3][0]`. */
type Named = [name: string, value: unknown];

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function items(name: string, list: unknown): Named[] {
  if (!isList(list)) throw new GridsolveError("argument", `${name} is no array`);
  return Array.from(list, (item, index) => [`${name}[${index}]`, item]);
}

/** The cells of a square board's rows. */
function joined(rows: Named[]): Named[] {
  return rows.flatMap(([name, row]) => {
    const cells = items(name, row);
    if (cells.length === rows.length) return cells;
    throw new GridsolveError("argument", `${name} has ${cells.length} cells, but there are ${rows.length} rows`);
  });
}

function digit(name: string, value: unknown): number {
  const number = typeof value === "bigint" ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= 0 && number <= LARGEST_DIGIT) return number;
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new GridsolveError("argument", `${name} is ${shown}, which is no digit`);
}
