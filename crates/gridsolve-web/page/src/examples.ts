import queen from "../../../../fixtures/demo/queen.in?raw";
import tudoku from "../../../../fixtures/demo/tudoku.in?raw";
import killer from "../../../../fixtures/hints/killer.jsonl?raw";
import type { Document } from "./engine/calls";
import mixed from "./mixed-example.json?raw";

// From `gridsolve generate --symmetry rotate180 --seed 3`, at each difficulty.
const CLASSICS = {
  Easy: ".....7.1.8.6..3.7.2...9.8...7.1..3....48.52....2..9.5...1.2...8.4.5..7.1.2.9.....",
  Medium: "..9.45.874...........8...1..3..8..9...65.37...7..1..6..9...1...........978.49.3..",
  Hard: ".91...3....8.73..6...2...8.1..5.7.48.........62.8.4..1.7...2...8..31.9....3...25.",
  "Long chains": ".5...9.6.1..28.........6..779..41.....2...4.....92..586..5.........98..6.4.7...9.",
};

/** Each is opened as if it had been pasted. */
export const EXAMPLES: Record<string, string> = {
  ...CLASSICS,
  Killer: killer,
  "Mixed rules": mixed,
  Tudoku: tudoku,
  "Queen's trace": queen,
  "A collection": Object.entries(CLASSICS).reduce((csv, row) => `${csv}${row.join(",")}\n`, "id,puzzle\n"),
};

export const firstExample: Document = { kind: "sudoku", text: CLASSICS.Easy, alphabet: "digits" };
