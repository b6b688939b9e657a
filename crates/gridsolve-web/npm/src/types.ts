// Cells count from 0, row by row. Digits count from 1, and 0 is a blank.

/**
 * A Sudoku from 4×4 to 25×25: a digit for each cell, or any text or link that holds one puzzle.
 * Only text can state cages and other rules.
 */
export type Puzzle = string | Digits;

/** A digit for each cell, in one list or in rows. A list is an array or any typed array, and a blank is 0 or `null`. */
export type Digits = ArrayLike<number | bigint | null> | readonly ArrayLike<number | bigint | null>[];

/** A list of digits for each cell, in one array or in rows. */
export type Marks = readonly ArrayLike<number>[] | readonly (readonly ArrayLike<number>[])[];

/** `invalid` means that the givens clash, and `none` that there is no solution although they do not. */
export type Status = "unique" | "multiple" | "none" | "invalid";

export type Difficulty = "easy" | "medium" | "hard" | "diabolical";

export interface Limits {
  /** Gives up after this long, with the code `timeout`. The default is 60,000; `Infinity` is no limit. */
  timeoutMs?: number;
}

export type Answer = { status: "unique"; solution: number[] } | { status: Exclude<Status, "unique">; solution: null };

export interface CountOptions extends Limits {
  /** Stops at this many solutions, from 1. The default is 1,000; `Infinity` is no limit. */
  limit?: number;
}

export interface Count {
  count: number;
  /** Whether counting stopped at the limit, so that there may be more. */
  atLimit: boolean;
}

export interface Grade {
  /** On the Sudoku Explainer scale, such as 4.2. */
  rating: number;
  /** Whether time ran out, so that the true rating may be higher. */
  isLowerBound: boolean;
  /** The rating's band, or `null` for a lower bound. */
  difficulty: Difficulty | null;
  /** That of the hardest step, such as `x-wing`, or `null` for a lower bound. */
  technique: string | null;
}

export interface Candidate {
  cell: number;
  digit: number;
}

/** One statement of a chain: `digit` is in one of `cells` if it `holds`, and else in none of them. */
export interface Inference {
  cells: number[];
  digit: number;
  holds: boolean;
  /** The places in the chain of statements that it follows from, as far as the technique names them. */
  premises: number[];
}

/** One deduction. It places a digit, or eliminates candidates. */
export interface Step {
  /** Such as `hidden-single`. Later releases may add techniques. */
  technique: string;
  /** Such as `Hidden single`. */
  title: string;
  /** The whole argument in words. */
  text: string;
  difficulty: Difficulty;
  /** Only a step of a classic 9×9 has one. */
  rating: number | null;
  /** The cells that justify it. */
  cells: number[];
  placement: Candidate | null;
  eliminations: Candidate[];
  chains: Inference[][];
}

export interface HintOptions extends Limits {
  /** The player's digits, with or without the givens. */
  entries?: Digits;
  /** The candidates that the player has left in each cell. A list of fewer than two rules nothing out. */
  marks?: Marks;
}

export interface Hint {
  /** That of the puzzle, or `mistake` if the puzzle is sound but the player's entries or marks are wrong. */
  status: Status | "mistake";
  /**
   * Texts to show one after another: where to look, what for, and the whole argument.
   * Without a step there is one text, which says why.
   */
  stages: string[];
  /** Up to and including the next placed digit. */
  steps: Step[];
}

export interface Check {
  /** `partial` means that blanks remain, and nothing is wrong. */
  verdict: "right" | "partial" | "wrong";
  /** The cells of the first mistake found. */
  cells: number[];
  /** That mistake in words. It tells no digit of the solution. */
  cause: string | null;
}

export interface GenerateOptions extends Limits {
  /** A whole number from 0. The same options and seed give the same puzzle. The default is random. */
  seed?: number;
  /** The default is 9. */
  size?: number;
  variant?: "killer" | "jigsaw" | "diagonal";
  difficulty?: Difficulty;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal" | "dihedral";
}

/** Where a margin clue stands, and its row or column from 0. */
export type Margin = { left: number } | { right: number } | { top: number } | { bottom: number };

/** One clue, or one rule for the whole board. Later releases may add kinds. */
export type Rule =
  | { rule: "rising_diagonal" | "falling_diagonal" | "anti_knight" | "anti_king" | "disjoint_groups" }
  | { rule: "non_consecutive" | "negative_difference" | "negative_ratio" | "negative_xv" }
  | { rule: "cage"; cells: number[]; sum: number | null }
  | { rule: "extra_region" | "x" | "v"; cells: number[] }
  | { rule: "odd" | "even" | "minimum" | "maximum"; cell: number }
  | { rule: "row_indexer" | "column_indexer" | "box_indexer"; cell: number }
  | { rule: "difference"; cells: number[]; difference: number }
  | { rule: "ratio"; cells: number[]; ratio: number }
  | { rule: "quadruple"; cells: number[]; values: number[] }
  | { rule: "clone"; cells: number[]; copy: number[] }
  | { rule: "arrow"; bulb: number[]; lines: number[][] }
  | { rule: "little_killer"; start: number; direction: `${"up" | "down"}_${"left" | "right"}`; sum: number }
  | { rule: "sandwich" | "x_sum"; margin: Margin; sum: number }
  | { rule: "skyscraper"; margin: Margin; count: number }
  | { rule: "whispers"; line: number[]; difference: number }
  | { rule: "thermometer" | "slow_thermometer" | "palindrome" | "between" | "lockout"; line: number[] }
  | { rule: "renban" | "nabner" | "region_sum" | "entropic" | "modular"; line: number[] }
  | { rule: "zipper" | "double_arrow"; line: number[] };

/** What it takes to draw a puzzle. */
export interface Description {
  size: number;
  givens: number[];
  /** Each cell's box or jigsaw region, from 0, if it lies in one. */
  regions: (number | null)[];
  rules: Rule[];
  /** The digits to which the setter limits each cell, if any is limited. */
  pencilMarks: number[][] | null;
  /** This and the next two come from whoever made the puzzle: show them as text, never as markup. */
  title: string | null;
  author: string | null;
  ruleText: string | null;
}

/** For input that could be read in two ways. By default everything is detected. */
export interface ReadOptions {
  /** The side of its boards. */
  size?: number;
  /** A 16×16 in `digits` is 1 to G, in `hex` 0 to F, in `letters` A to P, and in `numbers` 1 to 16. */
  alphabet?: "digits" | "hex" | "letters" | "numbers";
  /** The column or key that holds the puzzles. */
  column?: string;
  /** Keys and columns that state no rule, whatever they seem to. */
  ignore?: readonly string[];
}

export type ErrorCode = "unreadable" | "unsupported" | "not-unique" | "timeout" | "argument" | "internal";

/** Why a call has no answer. */
export class GridsolveError extends Error {
  override readonly name = "GridsolveError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The line of the input that is at fault, from 1. */
    readonly line: number | null = null,
  ) {
    super(line === null ? message : `line ${line}: ${message}`);
  }
}

/** One puzzle's place in an input. A broken puzzle keeps its place. */
export type PuzzleRecord = { line: number; id: string | null } & (
  { puzzle: string; error: null } | { puzzle: null; error: GridsolveError }
);

export interface Reading {
  records: PuzzleRecord[];
  /** Faults in no puzzle's place, and what was passed over. */
  warnings: GridsolveError[];
}
