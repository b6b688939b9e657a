// A program that uses the packed package. It is checked against the package's own types, and run in Node.

import * as gridsolve from "gridsolve";

const { GridsolveError, init, solve, count, candidates, grade, steps, hint } = gridsolve;
const { check, conflicts, generate, describe, read, write, svg } = gridsolve;

function same(actual: unknown, expected: unknown): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}

function fails(code: gridsolve.ErrorCode, call: () => unknown, line: number | null = null): void {
  try {
    call();
  } catch (error) {
    same(error instanceof GridsolveError ? [error.code, error.line] : String(error), [code, line]);
    return;
  }
  throw new Error(`${call.toString()} did not fail`);
}

const small = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
const solution = [1, 2, 4, 3, 3, 4, 2, 1, 4, 3, 1, 2, 2, 1, 3, 4];
const blank = new Uint8Array(81);

fails("argument", () => solve(small));
await init();
const names =
  "GridsolveError candidates check conflicts count describe generate grade hint init read solve steps svg write";
same(Object.keys(gridsolve).join(" "), names);

same(solve(small), { solution, status: "unique" });
same(solve(blank), { solution: null, status: "multiple" });
same(count(new Uint8Array(16), { limit: Infinity }), { atLimit: false, count: 288 });
same(count(blank, { limit: 5 }), { atLimit: true, count: 5 });
same(
  candidates(small),
  solution.map((digit) => [digit]),
);
same(candidates(small.with(1, 1)), null);
same(conflicts(small, small.with(1, 3)), [1, 9]);
same(
  [solution, small, small.with(1, 4)].map((entries) => check(small, entries).verdict),
  ["right", "partial", "wrong"],
);

const { stages, steps: next } = hint(small);
same(
  [stages.length, stages[0]?.startsWith("Look at"), next.at(-1)?.placement?.digit],
  [3, true, solution[next.at(-1)?.placement?.cell ?? -1]],
);
same(hint(small, { entries: small.with(1, 4) }).status, "mistake");
same(hint(small.with(1, 4)).status, "none");

// Boards as games hold them.
const inRows = <T>(cells: T[]) => [0, 4, 8, 12].map((start) => cells.slice(start, start + 4));
for (const board of [
  inRows(small),
  inRows(small.map((digit) => digit || null)),
  inRows(small).map((row) => Int8Array.from(row)),
  Float32Array.from(small),
  BigInt64Array.from(small, BigInt),
]) {
  same([solve(board).solution, check(small, board).verdict], [solution, "partial"]);
}
const lostMark = small.map((_, cell) => (cell === 1 ? [3, 4] : []));
for (const marks of [lostMark, inRows(lostMark)]) same(hint(small, { marks }).status, "mistake");
for (const value of [258, 265, -1, 1.5, NaN, Infinity, 5, "2", true, undefined] as number[]) {
  const board = small.with(1, value);
  fails("argument", () => solve(board));
  fails("argument", () => check(small, inRows(board)));
  fails("argument", () => hint(small, { marks: lostMark.with(1, [2, value]) }));
}
fails("argument", () => conflicts(small, Int16Array.from(small.with(1, 258))));
fails("argument", () => solve([small.slice(0, 3), small.slice(3, 8), ...inRows(small).slice(2)]));
fails("argument", () => solve([small]));
fails("argument", () => generate({ size: NaN }));
fails("argument", () => count(small, { limit: 0 }));
for (const options of [null, 2, "hard", [1], { timeout: 1 }, { entry: solution }, { seed: -1 }] as object[]) {
  for (const call of [solve, count, hint, svg]) fails("argument", () => call(small, options));
  fails("argument", () => generate(options));
  fails("argument", () => read("1.....2..3.....4", options));
}
// @ts-expect-error Without entries there is nothing to check.
fails("argument", () => check(small));

const hard = generate({ seed: 1, difficulty: "hard", symmetry: "rotate180" });
same([hard, grade(hard).difficulty], [generate({ seed: 1, difficulty: "hard", symmetry: "rotate180" }), "hard"]);
same(Math.max(...steps(hard).map((step) => step.rating ?? 0)), grade(hard).rating);

const longChains = ".5...9.6.1..28.........6..779..41.....2...4.....92..586..5.........98..6.4.7...9.";
const bound = grade(longChains, { timeoutMs: 0 });
same([bound.isLowerBound, bound.difficulty, bound.technique], [true, null, null]);

const killer = generate({ seed: 1, size: 6, variant: "killer" });
const total = describe(killer).rules.reduce((sum, rule) => sum + (rule.rule === "cage" ? (rule.sum ?? 0) : 0), 0);
same([total, solve(write(killer, "link"))], [6 * 21, solve(killer)]);
same(svg(small, { solved: true }).match(/<text/g)?.length, 16);

const { records } = read(`id,puzzle\nfirst,${hard}\nsecond,${hard.slice(1)}?\n`);
same(
  records.map(({ id, puzzle, error }) => [id, puzzle, error?.line]),
  [
    ["first", hard, undefined],
    ["second", null, 3],
  ],
);

fails("unreadable", () => solve(`\n${hard.slice(1)}?`), 2);
fails("argument", () => solve([1, 2, 3]));
fails("unsupported", () => grade(small));
fails("not-unique", () => steps(blank));
fails("unsupported", () => write(killer, "line"));
fails("timeout", () => count(blank, { limit: Infinity, timeoutMs: 1 }));
// @ts-expect-error The types know the variants.
fails("argument", () => generate({ variant: "chess" }));

// A trap in one call leaves the next one sound.
const { decode } = Object.getOwnPropertyDescriptors(TextDecoder.prototype);
TextDecoder.prototype.decode = () => {
  throw new WebAssembly.RuntimeError("unreachable");
};
fails("internal", () => solve(small));
Object.defineProperty(TextDecoder.prototype, "decode", decode);
same(solve(small).solution, solution);
