// Times the npm package on variant puzzles beside a peer that times itself, as `cargo xtask bench --part variants`
// does for native code. docs/web.md has the command.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { parseArgs } from "node:util";
import { GridsolveError, count, init } from "#gridsolve";

/** A puzzle that takes longer is unfinished, and counts as taking this long. */
const CAP_MS = 20_000;
/** Each puzzle is first run for up to this long, so that the engine has compiled the hot code. */
const WARM_UP_MS = 100;
const ROUNDS = 2;
/** A puzzle is hard for a peer that needs longer. Below that, set-up takes much of the time. */
const HARD_MS = 10;

/** Solutions are counted up to two, and unknown if the solver did not finish. */
interface Timing {
  ms: number;
  solutions?: number;
}

/** The time includes reading the puzzle's text. */
function time(puzzle: string, timeoutMs: number): Timing {
  const start = performance.now();
  try {
    const solutions = count(puzzle, { limit: 2, timeoutMs }).count;
    return { ms: performance.now() - start, solutions };
  } catch (error) {
    if (error instanceof GridsolveError && error.code === "timeout") return { ms: timeoutMs };
    throw error;
  }
}

function best(puzzle: string): Timing {
  let timing = time(puzzle, CAP_MS);
  for (let round = 1; round < ROUNDS && timing.solutions !== undefined; round += 1) {
    timing = { ...timing, ms: Math.min(timing.ms, time(puzzle, CAP_MS).ms) };
  }
  return timing;
}

/** A `.json` file's puzzle is named by its stem, and each line of a `.jsonl` by the stem, `#` and its number. */
function puzzlesOf(file: string): [name: string, text: string][] {
  const [stem, text] = [basename(file, extname(file)), readFileSync(file, "utf8")];
  return file.endsWith(".json")
    ? [[stem, text]]
    : text
        .trim()
        .split("\n")
        .map((line, index) => [`${stem}#${index + 1}`, line]);
}

/** Runs the peer on `files`, which stand in place of `{}`. It prints lines that start `NAME COUNT MILLISECONDS`. */
function peerTimings(command: string, files: string[]): Map<string, Timing> {
  const [program = "", ...args] = command.split(/\s+/).flatMap((word) => (word === "{}" ? files : word));
  const lines = execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).split("\n");
  const timings = new Map<string, Timing>();
  for (const [name = "", found = "", ms = ""] of lines.map((line) => line.split("\t"))) {
    const solutions = /^\d+\+?$/.test(found) ? Math.min(parseInt(found), 2) : undefined;
    if (parseFloat(ms) >= 0) timings.set(name, { ms: parseFloat(ms), solutions });
  }
  if (timings.size === 0) throw new Error("no line of the peer's has a name, a count and milliseconds");
  return timings;
}

function summary(label: string, pairs: { ours: Timing; theirs: Timing }[]): string {
  if (pairs.length === 0) return `  ${label}: none`;
  const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
  const ratios = pairs.map(({ ours, theirs }) => theirs.ms / ours.ms);
  const mean = Math.exp(sum(ratios.map(Math.log)) / ratios.length);
  const side = (who: "ours" | "theirs") => {
    const unfinished = pairs.filter((pair) => pair[who].solutions === undefined).length;
    return `${who} ${(sum(pairs.map((pair) => pair[who].ms)) / 1000).toFixed(2)} s, ${unfinished} unfinished`;
  };
  return `  ${label}: ${mean.toFixed(1)}× (least ${Math.min(...ratios).toFixed(1)}×) on ${pairs.length}; ${side("ours")}; ${side("theirs")}`;
}

const { values, positionals } = parseArgs({ options: { peer: { type: "string" } }, allowPositionals: true });
if (!values.peer || positionals.length === 0) throw new Error("usage: npm run bench -- DIR... --peer 'COMMAND {}'");
// npm runs a script in its own folder, and the paths are the caller's.
process.chdir(process.env.INIT_CWD ?? ".");
await init();

// A set is the `.json` files of one folder, or one `.jsonl` file.
const sets = new Map<string, string[]>();
for (const folder of positionals) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((it) => /\.jsonl?$/.test(it))
    .sort()) {
    const file = join(folder, name);
    const set = file.endsWith(".json") ? dirname(file) : file;
    sets.set(set, [...(sets.get(set) ?? []), file]);
  }
}

console.log("Our speed over the peer's, in geometric mean:");
for (const [set, files] of sets) {
  const timings = peerTimings(values.peer, files);
  const puzzles = files.flatMap(puzzlesOf);
  for (const [, text] of puzzles) time(text, WARM_UP_MS);
  const pairs = puzzles.flatMap(([name, text]) => {
    const theirs = timings.get(name);
    if (!theirs) return [];
    const ours = best(text);
    const counts = new Set([ours.solutions, theirs.solutions]);
    if (counts.size > 1 && !counts.has(undefined))
      throw new Error(`${name}: the counts differ: ${[...counts].join(" and ")}`);
    return [{ ours, theirs }];
  });
  const hard = pairs.filter(({ theirs }) => theirs.ms > HARD_MS);
  console.log(set);
  console.log(summary("all", pairs));
  console.log(summary(`where it needs over ${HARD_MS} ms`, hard));
  console.log(
    summary(
      "those of them that both finish",
      hard.filter((pair) => pair.ours.solutions !== undefined && pair.theirs.solutions !== undefined),
    ),
  );
}
