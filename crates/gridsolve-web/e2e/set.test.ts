import assert from "node:assert/strict";
import type { App } from "./app.js";
import { pageTest } from "./browser.js";
import { CLASSIC, link } from "./puzzles.js";

async function rules(app: App): Promise<unknown> {
  return (JSON.parse(await app.shared("Text")) as { variant: { rules: unknown } }).variant.rules;
}

pageTest("the count and the true candidates follow each edit", async (app) => {
  await app.visit(link(".".repeat(16)));
  await app.mode("Set");
  await app.shows("288 solutions");
  await app.drag("r1c1", "r1c2");
  await app.page.getByRole("textbox", { name: "Cage sum" }).fill("3");
  await app.keys("Enter");
  await app.shows(/^48 solutions/);
  await app.holds("r1c3", "marks 3 4");
  await app.type("r1c3", "3");
  await app.shows(/^24 solutions/);
  await app.holds("r1c4", "4");
  await app.type("r2c1", "1");
  await app.shows("No solution");
  await app.shows("There is a solution if you take out the 1 in r2c1");
  await app.press("Undo");
  await app.shows(/^24 solutions/);
  await app.cell("r1c1").click();
  await app.press("Remove the 3 cage at r1c1");
  await app.shows(/^72 solutions/);
});

pageTest("every tool makes its rule, and the rules survive a SudokuPad link", async (app) => {
  await app.visit();
  await app.choose("Set your own");
  const clues: [tool: string, places: string[], rule: object][] = [
    ["Cage", ["r1c2", "r1c1"], { rule: "cage", cells: [0, 1], sum: null }],
    ["Thermometer", ["r2c3", "r2c2", "r3c1"], { rule: "thermometer", line: [11, 10, 18] }],
    ["Arrow", ["r4c1", "r4c2", "r4c3"], { rule: "arrow", bulb: [27], lines: [[27, 28, 29]] }],
    ["Whispers", ["r5c1", "r5c2"], { rule: "whispers", line: [36, 37], difference: 5 }],
    ["Renban", ["r6c1", "r6c2"], { rule: "renban", line: [45, 46] }],
    ["White dot", ["r7c1", "r7c2"], { rule: "difference", cells: [54, 55], difference: 1 }],
    ["Black dot", ["r8c1", "r9c1"], { rule: "ratio", cells: [63, 72], ratio: 2 }],
    ["X", ["r1c8", "r1c9"], { rule: "x", cells: [7, 8] }],
    ["V", ["r2c8", "r2c9"], { rule: "v", cells: [16, 17] }],
    ["Odd", ["r3c9"], { rule: "odd", cell: 26 }],
    ["Even", ["r4c9"], { rule: "even", cell: 35 }],
  ];
  for (const [tool, places] of clues) {
    await app.drag(...places);
    await app.press(tool);
  }
  for (const name of ["Rising diagonal", "Anti-knight"]) await app.page.getByRole("checkbox", { name }).click();
  await app.shows("Anti-knight: cells a knight's move apart differ");
  const expected = [...clues.map((clue) => clue[2]), { rule: "rising_diagonal" }, { rule: "anti_knight" }];
  assert.deepEqual(await rules(app), expected);
  await app.open(await app.shared("SudokuPad link"));
  assert.deepEqual(new Set((await rules(app)) as object[]), new Set(expected));
});

pageTest("a clue that does not fit its cells is refused", async (app) => {
  await app.visit(link(CLASSIC));
  await app.mode("Set");
  await app.shows(/^1 solution, rated \d\.\d/);
  await app.drag("r1c1", "r2c2");
  await app.press("X");
  await app.shows("Select two cells that share a side");
  assert.equal(await app.shared("Text"), CLASSIC);
});

pageTest("givens that are typed faster than they are drawn all arrive", async (app) => {
  await app.visit();
  await app.choose("Type one in");
  await app.cell("r1c1").click();
  await app.page.evaluate(() => {
    for (const key of ["1", "2", "3", "4", "5"].flatMap((digit) => [digit, "ArrowRight"])) {
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await app.holds("r1c5", "given 5");
  assert.equal(await app.shared("Text"), "12345".padEnd(81, "."));
});

pageTest("a title is shared although its field was left only by pressing Share", async (app) => {
  await app.visit(link(CLASSIC));
  await app.mode("Set");
  await app.page.getByText("Title and rule text").click();
  await app.page.getByRole("textbox", { name: "Title" }).pressSequentially("Mine");
  // A finger's tap does both at once.
  await app.button("Share").evaluate((button: HTMLElement) => {
    button.focus();
    button.click();
  });
  await app.page.locator("#share-status[aria-busy=false]").waitFor({ state: "attached" });
  assert.match(await app.page.getByRole("textbox", { name: "Text", exact: true }).inputValue(), /"title":"Mine"/);
});

pageTest("a half-typed title does not follow Back to another puzzle", async (app) => {
  await app.visit(link(CLASSIC));
  await app.mode("Set");
  await app.choose("Killer");
  await app.page.waitForURL(/&z=/);
  await app.mode("Set");
  await app.page.getByText("Title and rule text").click();
  await app.page.getByRole("textbox", { name: "Title" }).pressSequentially("Mine");
  await app.page.goBack();
  await app.holds("r1c5", "given 9");
  assert.equal(await app.shared("Text"), CLASSIC);
});
