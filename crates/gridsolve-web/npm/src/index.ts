// The whole public interface. Every call but `init` is synchronous, and may throw a `GridsolveError`.

import { flatDigits, flatMarks, flatPuzzle } from "./cells.js";
import { checked } from "./options.js";
import type * as types from "./types.js";
import { GridsolveError } from "./types.js";
import { type Problem, call, toError } from "./wasm.js";

export * from "./types.js";
export { init } from "./wasm.js";

/** Solves a puzzle and proves the solution the only one, or says why there is no such thing. */
export function solve(puzzle: types.Puzzle, options?: types.Limits): types.Answer {
  return call({ solve: { puzzle: flatPuzzle(puzzle) } }, checked(options, "timeoutMs")) as types.Answer;
}

/** Counts the solutions, up to a limit. */
export function count(puzzle: types.Puzzle, options?: types.CountOptions): types.Count {
  const { limit = 1000 } = checked(options, "limit", "timeoutMs");
  return call(
    { count: { puzzle: flatPuzzle(puzzle), limit: Math.min(limit, Number.MAX_SAFE_INTEGER) } },
    options,
  ) as types.Count;
}

/** The digits that each cell takes in some solution, or `null` if there is no solution. */
export function candidates(puzzle: types.Puzzle, options?: types.Limits): number[][] | null {
  return call({ candidates: { puzzle: flatPuzzle(puzzle) } }, checked(options, "timeoutMs")) as number[][] | null;
}

/** Rates a classic 9×9 that has one solution, by the hardest step that it needs. */
export function grade(puzzle: types.Puzzle, options?: types.Limits): types.Grade {
  return call({ grade: { puzzle: flatPuzzle(puzzle) } }, checked(options, "timeoutMs")) as types.Grade;
}

/** Every step that a person would take to solve a puzzle that has one solution. */
export function steps(puzzle: types.Puzzle, options?: types.Limits): types.Step[] {
  return call({ steps: { puzzle: flatPuzzle(puzzle) } }, checked(options, "timeoutMs")) as types.Step[];
}

/** The way to the next digit from where a player has got to, or what stands in the way. */
export function hint(puzzle: types.Puzzle, options?: types.HintOptions): types.Hint {
  const { entries, marks } = checked(options, "entries", "marks", "timeoutMs");
  const progress = {
    entries: entries === undefined ? undefined : flatDigits("entries", entries),
    marks: marks === undefined ? undefined : flatMarks(marks),
  };
  return call({ hint: { puzzle: flatPuzzle(puzzle), progress } }, options) as types.Hint;
}

/** Judges a player's digits, finished or not. Any solution is right. */
export function check(puzzle: types.Puzzle, entries: types.Digits, options?: types.Limits): types.Check {
  return call(
    { check: { puzzle: flatPuzzle(puzzle), progress: { entries: flatDigits("entries", entries) } } },
    checked(options, "timeoutMs"),
  ) as types.Check;
}

/** The filled cells that plainly break a rule. Nothing is searched, so it suits every keystroke. */
export function conflicts(puzzle: types.Puzzle, entries: types.Digits): number[] {
  return call({
    conflicts: { puzzle: flatPuzzle(puzzle), progress: { entries: flatDigits("entries", entries) } },
  }) as number[];
}

/** A new puzzle with one solution, as text that every call and the `gridsolve` command take. */
export function generate(options: types.GenerateOptions = {}): string {
  checked(options, "seed", "size", "variant", "difficulty", "symmetry", "timeoutMs");
  const { seed = Math.floor(Math.random() * 2 ** 53), size, variant, difficulty, symmetry } = options;
  return call({ generate: { seed, size, variant, difficulty, symmetry } }, options) as string;
}

/** A puzzle's givens, regions and rules as data. */
export function describe(puzzle: types.Puzzle): types.Description {
  return call({ describe: { puzzle: flatPuzzle(puzzle) } }) as types.Description;
}

/** Every Sudoku in a text or a file's bytes, in any format that the `gridsolve` command reads. */
export function read(input: string | Uint8Array | ArrayBuffer, options: types.ReadOptions = {}): types.Reading {
  const [bytes, settings] = [bytesOf(input), checked(options, "size", "alphabet", "column", "ignore")];
  const { records, warnings } = call({ read: { settings } }, {}, bytes) as {
    records: { line: number; id: string | null; puzzle: string; problem: Problem | null }[];
    warnings: Problem[];
  };
  return {
    records: records.map(({ line, id, puzzle, problem }) =>
      problem ? { line, id, puzzle: null, error: toError(problem) } : { line, id, puzzle, error: null },
    ),
    warnings: warnings.map(toError),
  };
}

function bytesOf(input: unknown): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // `instanceof` would refuse a buffer from a frame or a test's sandbox.
  if (Object.prototype.toString.call(input) === "[object ArrayBuffer]") return new Uint8Array(input as ArrayBuffer);
  throw new GridsolveError("argument", "read takes text, or a file's bytes");
}

/** A puzzle as a line, a framed grid, f-puzzles JSON or a SudokuPad link. A format that would lose a rule is refused. */
export function write(puzzle: types.Puzzle, format: "line" | "boxed" | "fpuzzles" | "link"): string {
  return call({ write: { puzzle: flatPuzzle(puzzle), format } }) as string;
}

/** A puzzle as an SVG file, with its rules in words below it. `solved` adds its only solution. */
export function svg(puzzle: types.Puzzle, options?: types.Limits & { solved?: boolean }): string {
  const { solved = false } = checked(options, "solved", "timeoutMs");
  return call({ svg: { puzzle: flatPuzzle(puzzle), solved } }, options) as string;
}
