// What the page asks of Rust: the types of `src/page/mod.rs`, and a few of the package's own calls.

import type { Candidate, Count, Difficulty, ErrorCode, Grade, Inference, Rule } from "../../../npm/src/types";

/** A puzzle. Only Rust looks inside `text`. */
export interface Document {
  kind: "sudoku" | "tudoku" | "queen";
  text: string;
  alphabet: string;
}

export interface Clue {
  rule: Rule;
  name: string;
  cells: number[];
}

export interface Sudoku {
  size: number;
  /** How each digit is written, from 1. */
  symbols: string[];
  givens: number[];
  /** Each cell's region from 0, unless those are plain boxes. */
  jigsaw: (number | null)[] | null;
  /** What to add to a verdict of several solutions, if the setter's words or drawings may hold a rule. */
  caveat: string | null;
  clues: Clue[];
  switches: { rule: Rule; label: string; isOn: boolean }[];
}

export interface View {
  document: Document;
  /** What to call it if it has no title. */
  label: string;
  title: string;
  author: string;
  ruleText: string;
  sudoku: Sudoku | null;
}

/** A digit and a list of pencil marks for each cell. */
export interface Progress {
  entries: number[];
  marks: number[][];
}

export interface Overlay extends Progress {
  focus: number[];
  faults: number[];
  placed: Candidate | null;
  removed: Candidate[];
  chain: Inference[];
}

/** What is drawn over the puzzle. `moves` is how many squares of a queen's path. */
export interface Scene {
  overlay: Partial<Overlay>;
  moves?: number;
}

export interface Frame extends Scene {
  title: string;
  text: string;
  level: string | null;
  overlay: Overlay;
}

export interface Drawn {
  picture: { svg: string; aspect: number; cells: [left: number, top: number, width: number, height: number] };
  key: { words: string; colour: string | null }[];
  conflicts: number[];
  isSolved: boolean;
}

export interface Explained {
  summary: string;
  frames: Frame[];
  hardest: number | null;
  first: number;
  /** How many frames at the start are no steps. */
  uncounted: number;
}

export type Edit =
  | { given: { cells: number[]; digit: number } }
  | { draw: { tool: string; cells: number[]; sum?: number } }
  | { add: Rule }
  | { remove: Rule }
  | { title: string }
  | { author: string }
  | { ruleText: string };

export interface Settings {
  kind?: string;
  size?: number;
  alphabet?: string;
  from?: string;
  column?: string;
  ignore?: string[];
}

export interface Problem {
  code: ErrorCode;
  message: string;
  line: number | null;
  excerpt: [before: string, fromFault: string] | null;
  setting: keyof Settings | null;
}

export type Listed = { line: number; id: string | null; name: string | null } & (
  { document: Document; problem: null } | { document: null; problem: Problem }
);

export interface Verdict {
  status: string;
  rating: string | null;
  difficulty: Difficulty | null;
  /** Its line of the CSV. */
  row: string;
}

export type Export = "link" | "text" | "svg" | "solvedSvg";

interface PageCalls {
  open(args: { settings: Settings }): { items: [Listed, ...Listed[]]; warnings: Problem[] };
  blank(args: { size: number }): Document;
  view(args: { document: Document }): View;
  draw(args: Required<Scene> & { document: Document; theme: "light" | "dark" }): Drawn;
  edit(args: { document: Document; edit: Edit }): View;
  help(args: { document: Document; progress: Progress }): Frame[];
  review(args: { document: Document; progress: Progress }): Frame[];
  fillMarks(args: { document: Document; progress: Progress }): number[][];
  explain(args: { document: Document }): Explained;
  diagnose(args: { document: Document }): Frame | null;
  judge(args: { file: string; items: Listed[] }): { header: string; verdicts: Verdict[] };
  export(args: { document: Document; to: Export }): string;
}

interface PackageCalls {
  count(args: { puzzle: string; limit: number }): Count;
  candidates(args: { puzzle: string }): number[][] | null;
  grade(args: { puzzle: string }): Grade;
  generate(args: { seed: number; size: number; variant?: string; difficulty?: string; symmetry?: string }): string;
}

export type Calls = PageCalls & PackageCalls;

export const PACKAGE_CALLS: readonly string[] = [
  "count",
  "candidates",
  "grade",
  "generate",
] satisfies (keyof PackageCalls)[];

/** From the page to a worker. */
export interface Request {
  module: WebAssembly.Module;
  name: keyof Calls;
  args: object;
  input: Uint8Array;
  timeoutMs: number;
}

/** From a worker: one for each request, in order. */
export type Reply = { value: unknown } | { problem: Problem } | { crash: string };
