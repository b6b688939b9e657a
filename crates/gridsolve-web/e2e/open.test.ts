import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { pageTest } from "./browser.js";
import { CLASSIC, SOLUTION, TYPO, fixture, link } from "./puzzles.js";

pageTest("a first visit shows a puzzle and what to do next", async (app) => {
  await app.visit();
  await app.holds("r2c1", "given 8");
  await app.shows("ask for a hint");
  assert.equal(await app.page.getByRole("gridcell").count(), 81);
});

pageTest("pasted grids, code and links open", async (app) => {
  await app.visit();
  await app.open(CLASSIC.replace(/.{9}/g, "$&\n"));
  await app.holds("r1c5", "given 9");
  await app.open("board = [[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]");
  await app.shows("Sudoku, 4×4");
  await app.open(
    fixture("variants/links.txt")
      .split("\n")
      .find((line) => line.startsWith("http")) ?? "",
  );
  assert.match(await app.shared("Text"), /"rules":\[\{/);
});

pageTest("a dropped file and a chosen file open", async (app) => {
  await app.visit();
  await app.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "one.txt.gz"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...gzipSync(CLASSIC)],
  );
  await app.holds("r1c5", "given 9");
  await app.press("Open");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("Choose a file")]);
  await chooser.setFiles({
    name: "mixed.json",
    mimeType: "application/json",
    buffer: Buffer.from(fixture("variants/mixed.json")),
  });
  await app.shows("A little of everything");
});

pageTest("every example has one solution", async (app) => {
  await app.visit();
  const names = await app.page.locator("#examples button").allTextContents();
  assert(names.length > 5);
  for (const name of names.filter((it) => it !== "A collection")) {
    await app.choose(name);
    await app.mode("Understand");
    await app.shows(/^One (solution|path)/);
  }
});

pageTest("a generated killer has one solution", async (app) => {
  await app.visit();
  await app.press("Open");
  await app.page.getByRole("combobox", { name: "Board" }).selectOption("6");
  await app.page.getByRole("combobox", { name: "Variant" }).selectOption("killer");
  await app.press("Generate");
  await app.shows("Killer Sudoku, 6×6");
  await app.mode("Set");
  await app.shows(/^1 solution/);
});

pageTest("a puzzle is typed into a blank grid, and its solution is not shown", async (app) => {
  await app.visit();
  await app.press("Open");
  await app.page.getByRole("combobox", { name: "Board" }).selectOption("4");
  await app.press("Type one in");
  await app.opened();
  for (const [place, digit] of Object.entries({ r1c1: "1", r2c3: "2", r3c2: "3", r4c4: "4" }))
    await app.type(place, digit);
  await app.shows(/^1 solution/);
  await app.searched();
  await app.holds("r1c2", "blank");
  assert.equal(await app.shared("Text"), "1.....2..3.....4");
  await app.reload();
  await app.shows(/^1 solution/);
  await app.searched();
  await app.holds("r1c2", "blank");
  await app.mode("Play");
  await app.type("r1c2", "2");
  const tomorrow = await app.newTab();
  await tomorrow.visit();
  await tomorrow.holds("r1c2", "2");
  await tomorrow.button("Hint").waitFor();
  await tomorrow.choose("Set your own");
  await tomorrow.holds("r1c1", "marks 1 2 3 4 5 6 7 8 9");
});

pageTest("a collection becomes a list with verdicts and ratings, and downloads", async (app) => {
  await app.visit();
  const rows = [CLASSIC, TYPO, ".".repeat(81), ...Array<string>(120).fill(SOLUTION.replace("6", "."))];
  await app.open(rows.join("\n"));
  await app.shows("121 unique, 1 unreadable, 1 multiple");
  const texts = await app.page.locator("#rows tr").allInnerTexts();
  assert.equal(texts.length, 100);
  assert.match(texts[0] ?? "", /unique\s+\d\.\d \w+/);
  assert.match(texts[1] ?? "", /Line 2: '\?' is neither a digit nor a blank/);
  const csv = (await app.download("Download CSV")).trimEnd().split("\n");
  assert.equal(csv.length, 124);
  assert.equal(csv[0], "file,line,id,givens,status,solution,rating,technique,difficulty,other");
  assert(csv[1]?.startsWith(`Pasted text,1,,${CLASSIC},unique,${SOLUTION},`));
  assert(csv[2]?.startsWith("Pasted text,2,,,unreadable,"));
  await app.press("Later", "Sudoku, line 123");
  await app.holds("r1c2", "given 4");
  await app.press("List");
  await app.shows("101 to 123");
});

pageTest("a Tudoku shows its rule's steps, and a queen her path", async (app) => {
  await app.visit();
  await app.open(fixture("demo/tudoku.in"));
  await app.shows("Tudoku's rule finishes it");
  await app.shows(/the last digit of (row|column|box)/);
  await app.open("1 3 1\n9 0 4\n");
  await app.shows("r1c3 to r1c1");
  await app.drawn();
  assert.deepEqual(await app.shapes("text").allTextContents(), ["1", "2"]);
  await app.reload();
  await app.shows("One path, of 1 move.");
  await app.shows(/^1 of 1$/);
});

pageTest("bad input gets its line and cause, and leaves the work alone", async (app) => {
  await app.visit(link(CLASSIC));
  await app.type("r1c1", "6");
  await app.paste(`\n\n${TYPO}`);
  await app.shows("Line 3: '?' is neither a digit nor a blank");
  assert.equal(await app.page.locator("#open mark").textContent(), "?");
  await app.page.getByRole("textbox", { name: "Puzzle text or link" }).fill("https://sudokupad.app/abc123");
  await app.press("Open text");
  await app.shows("we use no network");
  await app.keys("Escape");
  await app.holds("r1c1", "6");
});

pageTest("a reading option settles what detection refuses", async (app) => {
  await app.visit();
  await app.paste(JSON.stringify({ puzzle: CLASSIC, antiknight_bonus: true, thermometers: [[1, 2]] }));
  await app.shows("Set “Ignore” under Reading options");
  await app.page.getByText("Reading options", { exact: true }).click();
  await app.page.getByRole("textbox", { name: "Ignore" }).fill("antiknight_bonus, thermometers");
  await app.press("Open text");
  await app.holds("r1c5", "given 9");
});

pageTest("a queen's board that is too detailed to draw still has its moves", async (app) => {
  const rows = Array.from({ length: 150 }, (_, row) =>
    Array.from({ length: 150 }, (_, column) => 1 + 150 * row + (row % 2 ? 149 - column : column)).join(" "),
  );
  await app.visit();
  await app.open(`150 150 22499\n${rows.join("\n")}\n`);
  await app.shows("One path, of 22499 moves.");
  await app.shows("too detailed to show here");
});
