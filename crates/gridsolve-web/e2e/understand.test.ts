import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { CLASSIC, SOLUTION, fixture, link } from "./puzzles.js";

pageTest("the steps go forwards and back, and end in the solution", async (app) => {
  await app.visit(link(CLASSIC));
  await app.mode("Understand");
  await app.shows(/One solution\. Rated \d\.\d/);
  const digits = async () => (await app.drawn(), app.shapes(".overlay text").count());
  assert.equal(await digits(), 1);
  await app.press("Next", "Next");
  await app.shows(/^3 of/);
  assert.equal(await digits(), 3);
  await app.press("Back");
  assert.equal(await digits(), 2);
  await app.press("Solution");
  await app.drawn();
  const labels = await app.page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.at(-1)));
  assert.equal(labels.join(""), SOLUTION);
  await app.mode("Play");
  await app.holds("r1c1", "blank");
});

pageTest("a chain is drawn beside its words, whole or a link at a time", async (app) => {
  await app.visit();
  await app.choose("Long chains");
  await app.mode("Understand");
  await app.press("Hardest step");
  await app.shows("Suppose r1c1 is 2");
  const arrows = async () => (await app.drawn(), app.shapes('.overlay path[stroke="#6a1fa8"]').count());
  const words = await app.page.locator("#understand-frame .words").innerText();
  assert.equal(await arrows(), words.match(/(then|so) r\dc\d is/g)?.length);
  await app.page.getByRole("slider", { name: "Follow the chain" }).fill("3");
  assert.equal(await arrows(), 2);
});

pageTest("a killer gets the coach's steps", async (app) => {
  await app.visit(link(fixture("hints/killer.jsonl")));
  await app.mode("Understand");
  await app.shows("Cage combination");
  await app.shapes(".tints path").waitFor();
});

pageTest("a puzzle without one solution says why, and where", async (app) => {
  await app.visit(link(fixture("hints/mistyped.txt")));
  await app.mode("Understand");
  await app.shows("There is a solution if you take out the 5 in r9c3");
  await app.shapes('.tints path[fill="#f0382b"]').waitFor();
  await app.open(fixture("hints/missing.txt"));
  await app.shows("One way to settle it is to add 5 in r1c7");
  await app.page.getByRole("gridcell", { name: /^Row 1, column 1: marks \d \d/ }).waitFor();
  await app.open(fixture("variants/drawn-rule.json"));
  await app.shows("A rule may be missing");
});
