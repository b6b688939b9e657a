// What the tests open.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WORKSPACE } from "./browser.js";

export function fixture(path: string): string {
  return readFileSync(join(WORKSPACE, "fixtures", path), "utf8");
}

export const CLASSIC = "....9....5..6.839..1..72...4.6..32....8...4....29..7.5...43..2..817.6..4....1....";
export const SOLUTION = "643591872527648391819372546476153289958267413132984765765439128381726954294815637";
export const TYPO = CLASSIC.replace("8", "?");

/** Its search outlasts the time limit. */
export const ENDLESS = JSON.stringify({
  givens: ".".repeat(625),
  variant: {
    rules: [{ rule: "anti_knight" }, { rule: "anti_king" }, { rule: "non_consecutive" }, { rule: "disjoint_groups" }],
  },
});

/** The part of an address that opens `text`. */
export function link(text: string): string {
  return `#v=1&p=${encodeURIComponent(text)}`;
}
