import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { App } from "./app.js";
import { pageTest } from "./browser.js";
import { CLASSIC, SOLUTION, fixture, link } from "./puzzles.js";

/** What version 1 wrote. It must open in every later release, so it is never edited. */
const version1 = JSON.parse(readFileSync(new URL("../fixtures/version-1.json", import.meta.url), "utf8")) as {
  classic: string;
  killer: string;
  queen: string;
  storage: Record<string, string>;
};

function storage(app: App): Promise<Record<string, unknown>> {
  return app.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** Fills storage, and leaves the page. */
async function store(app: App, items: Record<string, string>): Promise<void> {
  await app.visit();
  await app.page.evaluate(
    (all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)),
    items,
  );
  await app.page.goto("about:blank");
}

pageTest("the address holds the puzzle, and work survives a reload", async (app) => {
  await app.visit();
  await app.open(CLASSIC);
  await app.page.waitForURL(app.address + version1.classic);
  await app.type("r1c1", "6", "ArrowRight", "Shift+Digit4");
  await app.reload();
  await app.holds("r1c1", "6");
  const later = await app.newTab();
  await later.visit();
  await later.holds("r1c2", "marks 4");
});

pageTest("a setter's draft survives a reload, and its link opens elsewhere", async (app) => {
  await app.visit(link(fixture("variants/mixed.json")));
  await app.mode("Set");
  await app.type("r1c1", "3");
  await app.holds("r1c1", "given 3");
  const [address, text] = [await app.shared("Link to this page"), await app.shared("Text")];
  await app.page.waitForURL(address);
  await app.reload();
  assert(await app.page.getByRole("radio", { name: "Set" }).isChecked());
  await app.page.evaluate(() => localStorage.clear());
  const other = await app.newTab();
  await other.visit(new URL(address).hash);
  assert.equal(await other.shared("Text"), text);
  await other.choose("Easy");
  await other.open(address);
  assert.equal(await other.shared("Text"), text);
});

pageTest("the addresses and saved work of version 1 open", async (app) => {
  await store(app, version1.storage);
  await app.visit(version1.killer);
  await app.holds("r1c1", "given A");
  await app.holds("r1c2", "B");
  await app.holds("r2c1", "marks C D");
  await app.holds("r1c3", "blank, the 7 cage at r1c3");
  await app.visit(version1.classic);
  await app.holds("r1c5", "given 9");
  await app.visit(version1.queen);
  await app.shows("r1c3 to r1c1");
  assert.deepEqual(await storage(app), version1.storage);
});

pageTest("a later or damaged address is reported, and stays", async (app) => {
  await app.visit("#v=2&q=something");
  await app.shows("The link is of version 2");
  await app.mode("Understand");
  await app.shows("One solution");
  assert.equal(app.page.url(), `${app.address}#v=2&q=something`);
  await app.visit(version1.killer.slice(0, -9));
  await app.shows("The link is damaged or cut short");
  await app.holds("r2c1", "given 8");
});

pageTest("later or damaged storage is reported, and not overwritten", async (app) => {
  const saved = { ...(JSON.parse(Object.values(version1.storage).join()) as object), entries: [1], marks: [[]] };
  const items = {
    "gridsolve:work:later": JSON.stringify({ version: 2 }),
    "gridsolve:work:cut": '{"version":1,"sav',
    "gridsolve:work:misfit": JSON.stringify(saved),
  };
  await store(app, items);
  await app.visit(version1.killer);
  await app.shows("1 saved puzzle is from a newer version");
  await app.shows("1 saved puzzle is damaged");
  await app.shows("Your saved “Kept” cannot be opened");
  await app.type("r1c2", "b");
  await app.holds("r1c2", "B");
  const after = await storage(app);
  assert.deepEqual({ ...after, ...items }, after);
  assert.equal(Object.keys(after).length, 4);
});

pageTest("opening or editing a puzzle destroys no work, and Back returns to it", async (app) => {
  await app.visit(link(CLASSIC));
  await app.type("r1c1", "6");
  await app.choose("Killer");
  await app.page.waitForURL(/&z=/);
  await app.page.goBack();
  await app.holds("r1c1", "6");
  await app.mode("Set");
  await app.type("r1c1", "2");
  await app.holds("r1c1", "given 2");
  await app.open(CLASSIC);
  await app.holds("r1c1", "6");
  await app.press("Open");
  await app.page
    .getByRole("listitem")
    .filter({ hasText: "set by you" })
    .getByRole("button", { name: "Sudoku", exact: true })
    .click();
  await app.holds("r1c1", "given 2");
});

pageTest("two tabs on one puzzle follow each other", async (app) => {
  const other = await app.newTab();
  await app.visit(link(CLASSIC));
  await other.visit(link(CLASSIC));
  await app.type("r1c1", "6");
  await other.holds("r1c1", "6");
  await other.type("r1c2", "4");
  await app.holds("r1c2", "4");
  await app.holds("r1c1", "6");
  assert.equal(Object.keys(await storage(app)).length, 1);
});

pageTest("a change that this tab never saw is kept beside its own", async (app) => {
  await app.visit(link(CLASSIC));
  await app.type("r1c1", "6");
  // A tab gets no event for its own writing.
  const theirs = await app.page.evaluate(() => {
    const key = localStorage.key(0) ?? "";
    localStorage.setItem(key, localStorage.getItem(key)?.replace('"entries":[6', '"entries":[2') ?? "");
    return localStorage.getItem(key);
  });
  await app.type("r1c2", "4");
  await app.shows("Both versions are kept");
  const texts = Object.values(await storage(app));
  assert(texts.length === 2 && texts.includes(theirs));
});

for (const [state, script] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
})) {
  pageTest(`storage that is ${state} is reported, and work lasts for the tab`, async (app) => {
    await app.page.addInitScript(script);
    await app.visit(link(CLASSIC));
    await app.type("r1c1", "6");
    await app.shows("storage is full or blocked");
    await app.choose("Killer");
    await app.open(CLASSIC);
    await app.holds("r1c1", "6");
  });
}

pageTest("a puzzle is exported to SudokuPad, SVG and text", async (app) => {
  await app.visit(link(CLASSIC));
  assert.match(await app.shared("SudokuPad link"), /^https:\/\/sudokupad\.app\/fpuzzlesN4Ig/);
  await app.press("Share");
  const digits = (svg: string) => Array.from(svg.matchAll(/>(\d)<\/text>/g), (match) => match[1]).join("");
  assert.equal(digits(await app.download("Puzzle as SVG")), CLASSIC.replaceAll(".", ""));
  assert.equal(digits(await app.download("Solution as SVG")), SOLUTION);
  assert.equal(await app.download("Text file"), `${CLASSIC}\n`);
});

pageTest("rule text is saved while its field is still in use", async (app) => {
  await app.visit(link(CLASSIC));
  await app.mode("Set");
  await app.page.getByText("Title and rule text").click();
  await app.page.getByRole("textbox", { name: "Rule text" }).pressSequentially("Have fun");
  await app.page.waitForURL(/&z=/);
  await app.reload();
  await app.shows("Have fun");
});

pageTest("the page's own link is found within a message", async (app) => {
  await app.visit();
  await app.open(`Try this (${app.address}${version1.killer}).`);
  await app.page.waitForURL(/&z=/);
  await app.open(`<${app.address}${version1.classic.replace("&p=", "&k=tudoku&p=")}> is mine`);
  await app.page.waitForURL(/&k=tudoku/);
  await app.open(`# like ${app.address}${version1.killer}\n${CLASSIC}`);
  await app.page.waitForURL(app.address + version1.classic);
});
