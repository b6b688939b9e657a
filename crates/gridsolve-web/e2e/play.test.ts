import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { CLASSIC, SOLUTION, fixture, link } from "./puzzles.js";

pageTest("digits and pencil marks go in by key and by mouse, and undo", async (app) => {
  await app.visit(link(CLASSIC));
  await app.type("r1c1", "Shift+Digit6", "Shift+Digit2");
  await app.holds("r1c1", "marks 2 6");
  await app.press("6");
  await app.holds("r1c1", "6");
  await app.drag("r1c2", "r1c3", "r1c4", "r1c5");
  await app.press("Pencil", "3");
  await app.holds("r1c4", "marks 3");
  await app.holds("r1c5", "given 9");
  assert.deepEqual(await app.shapes(".overlay text").allTextContents(), ["6", "3", "3", "3"]);
  await app.press("Undo", "Undo");
  await app.holds("r1c1", "marks 2 6");
  await app.holds("r1c4", "blank");
  await app.keys("Control+y");
  await app.holds("r1c1", "6");
  app.page.once("dialog", (question) => void question.dismiss());
  await app.press("Start over");
  await app.holds("r1c1", "6");
  app.page.once("dialog", (question) => void question.accept());
  await app.press("Start over");
  await app.holds("r1c1", "blank");
  await app.press("Undo");
  await app.holds("r1c1", "6");
});

pageTest("conflicts are shown, under a variant's rules too", async (app) => {
  await app.visit(link(CLASSIC));
  await app.type("r1c1", "9");
  await app.holds("r1c1", "9, conflict");
  await app.holds("r1c5", "given 9, conflict");
  await app.open(fixture("hints/killer.jsonl"));
  await app.type("r1c1", "7");
  await app.holds("r1c1", "7, conflict, the 6 cage at r1c1");
});

pageTest("a check gives nothing away until it is asked to", async (app) => {
  await app.visit(link(CLASSIC));
  await app.type("r1c1", "6");
  await app.press("Check");
  await app.shows("No mistakes so far");
  await app.type("r1c2", "2");
  await app.press("Check");
  await app.shows("There is a mistake");
  await app.drawn();
  assert.doesNotMatch(await app.page.locator("#play-frame").innerText(), /\d/);
  assert.equal(await app.shapes(".tints path").count(), 0);
  await app.press("Show where");
  await app.shows("r1c2 holds 2, which leads to no solution");
});

pageTest("a hint comes in stages, and ends in a right digit", async (app) => {
  await app.visit(link(CLASSIC));
  const words = app.page.locator("#play-frame .words");
  await app.press("Hint");
  await app.shows(/^Look at box \d\.$/);
  await app.shapes(".tints path").waitFor();
  await app.press("Tell me more");
  await app.shows("Technique: Hidden single");
  await app.press("Show me");
  const [, digit = "", row = "", column = ""] = /Place (\d) in r(\d)c(\d)/.exec(await words.innerText()) ?? [];
  assert.equal(digit, SOLUTION[9 * Number(row) + Number(column) - 10]);
  await app.press("Write it in");
  await app.holds(`r${row}c${column}`, digit);
  await app.button("Hint").waitFor();
});

pageTest("pencil marks are filled in, and a hint strikes some out", async (app) => {
  await app.visit(link(fixture("hints/stuck.txt")));
  await app.press("Fill in pencil marks");
  await app.holds("r1c1", "marks 1 7 9");
  await app.press("Hint", "Tell me more", "Show me");
  await app.shows("Pointing");
  await app.shapes('.overlay path[fill="#ffc4be"]').waitFor();
});

pageTest("the last digit solves the puzzle", async (app) => {
  await app.visit(link(SOLUTION.replace("6", ".")));
  await app.type("r1c1", "6");
  await app.shows("Every digit is right");
});

pageTest("a 16×16 is played in its own symbols", async (app) => {
  await app.visit();
  await app.open("0123456789ABCDEF".padEnd(256, "."));
  await app.type("r2c1", "f");
  await app.holds("r2c1", "F");
  await app.type("r2c9", "0");
  await app.holds("r2c9", "0");
  await app.reload();
  await app.holds("r1c1", "given 0");
});

pageTest("no verdict hides that a rule may be only drawn", async (app) => {
  await app.visit(link(fixture("variants/drawn-rule.json")));
  await app.press("Check");
  await app.shows("A rule may be missing");
  for (const [cell, digit] of Array.from("1243342143122134").entries())
    await app.type(`r${Math.floor(cell / 4) + 1}c${(cell % 4) + 1}`, digit);
  await app.shows("The digits fit one of several solutions");
  await app.mode("Set");
  await app.shows("288 solutions");
  await app.shows("A rule may be missing");
});
