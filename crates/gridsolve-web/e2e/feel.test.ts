// How the page behaves everywhere: on a phone, by keyboard, in the dark, under load and with hostile text.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { App } from "./app.js";
import { SITE, newContext, pageTest, serve } from "./browser.js";
import { CLASSIC, ENDLESS, link } from "./puzzles.js";

async function tabTo(app: App, selector: string): Promise<void> {
  for (let presses = 0; presses < 80; presses += 1) {
    if (await app.page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)) return;
    await app.keys("Tab");
  }
  assert.fail(`Tab never reaches ${selector}`);
}

pageTest(
  "a narrow phone fits every part, and takes touch",
  async (app) => {
    const fits = async () => {
      await app.drawn();
      const overflow = (root: Element) => root.scrollWidth - root.clientWidth;
      for (const root of await app.page.locator("html, dialog[open]").all())
        assert.equal(await root.evaluate(overflow), 0);
    };
    await app.visit(link(CLASSIC));
    await app.cell("r1c1").tap();
    await app.button("6").tap();
    await app.holds("r1c1", "6");
    const hint = await app.button("Hint").boundingBox();
    assert(hint && hint.y + hint.height <= 640, "the board, the keypad and Hint share the first screen");
    await fits();
    await app.mode("Set");
    await app.drawn();
    const touch = await app.page.context().newCDPSession(app.page);
    for (const [type, place] of [
      ["touchStart", "r1c2"],
      ["touchMove", "r1c3"],
      ["touchMove", "r2c3"],
    ] as const) {
      const box = await app.cell(place).boundingBox();
      assert(box);
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await app.press("Renban");
    await app.page.getByRole("gridcell", { name: /^Row 2, column 3: .*renban/ }).waitFor();
    await fits();
    await app.choose("Long chains");
    await app.mode("Understand");
    await app.press("Hardest step");
    await fits();
    const [words, next] = [
      await app.page.locator(".words p").first().boundingBox(),
      await app.button("Next").boundingBox(),
    ];
    assert(words && words.y + 20 <= 640, "the step's words start on the screen");
    await app.press("Solution");
    assert.deepEqual(await app.button("Next").boundingBox(), next);
    await app.press("Open");
    await fits();
    await app.press("A collection");
    await app.shows("4 unique");
    await fits();
  },
  { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true },
);

pageTest("the keyboard alone opens, plays, steps and sets", async (app) => {
  await app.visit();
  await tabTo(app, "#show-open");
  await app.keys("Enter");
  await app.page.keyboard.insertText(CLASSIC);
  await app.keys("Tab", "Enter");
  await app.holds("r1c5", "given 9");
  await tabTo(app, "[role=gridcell]");
  await app.keys("6", "ArrowRight", "Space", "4", "2", "Space", "?");
  await app.holds("r1c1", "6");
  await app.holds("r1c2", "marks 2 4");
  await app.shows("Look at");
  await tabTo(app, "[name=mode]");
  await app.keys("ArrowRight");
  await app.shows(/^1 of/);
  await tabTo(app, "#next");
  await app.keys("Enter", "ArrowRight");
  await app.shows(/^3 of/);
  await tabTo(app, "[name=mode]");
  await app.keys("ArrowRight");
  await tabTo(app, "[role=gridcell]");
  await app.keys("Shift+ArrowRight", "Control+ArrowRight", "Control+ArrowDown", "Enter");
  await tabTo(app, "[value=thermometer]");
  await app.keys("Enter");
  await app.shows("Thermometer: digits rise");
  assert.match(await app.shared("Text"), /"line":\[1,2,12\]/);
});

pageTest("every control has a name", async (app) => {
  await app.visit();
  for (const show of [() => app.mode("Play"), () => app.mode("Set"), () => app.press("Open")]) {
    await show();
    const tree = await app.page.locator("body").ariaSnapshot();
    assert.match(tree, /- button "/);
    assert.doesNotMatch(tree, /- (button|textbox|combobox|checkbox|radio|slider|gridcell|dialog)(?! ")/);
  }
});

pageTest("a screen reader is told a cell's jigsaw region, and the clues in its margins", async (app) => {
  const rules = [{ rule: "sandwich", margin: { top: 1 }, sum: 5 }];
  await app.visit(link(JSON.stringify({ givens: ".".repeat(16), variant: { rules } })));
  await app.page.getByRole("gridcell", { name: /^Row 4, column 2: blank, .*sandwich/ }).waitFor();
  await app.holds("r4c1", "blank");
  await app.open(JSON.stringify({ givens: ".".repeat(16), regions: "1112132233423444" }));
  await app.holds("r2c2", "blank, region 3");
});

pageTest("the board follows the colour scheme", async (app) => {
  await app.visit();
  for (const [colorScheme, paper, rgb] of [
    ["dark", "#1c1f25", "rgb(28, 31, 37)"],
    ["light", "#ffffff", "rgb(255, 255, 255)"],
  ] as const) {
    await app.page.emulateMedia({ colorScheme });
    await app.shapes(`rect[fill="${paper}"]`).waitFor();
    assert.equal(await app.page.evaluate(() => getComputedStyle(document.body).backgroundColor), rgb);
  }
});

pageTest("typing goes on during a search, and Stop ends its worker", async (app) => {
  await app.visit(link(ENDLESS));
  const [searcher] = await Promise.all([app.page.waitForEvent("worker"), app.mode("Set")]);
  await Promise.all([searcher.waitForEvent("close"), app.press("Stop")]);
  await app.shows("Stopped.");
  await app.press("Try again");
  await app.button("Stop").waitFor();
  await app.type("r1c1", "7");
  await app.holds("r1c1", "given 7");
  await app.button("Stop").waitFor();
  await app.open(CLASSIC);
  await app.mode("Set");
  await app.shows(/^1 solution/);
});

pageTest("a trap is reported, and the page goes on", async (app) => {
  await app.visit(link(CLASSIC));
  await app.press("Check");
  await app.shows("No mistakes so far");
  await app.drawn();
  const trap = "TextDecoder.prototype.decode = () => { throw new WebAssembly.RuntimeError('unreachable'); }, 0";
  for (const worker of app.page.workers()) await worker.evaluate(trap);
  await app.type("r1c1", "6");
  await app.page.locator("#picture").getByText("The solver crashed").waitFor();
  await app.press("Hint");
  await app.page.locator("#play-status").getByText("The solver crashed").waitFor();
  await app.press("Hint");
  await app.shows("Look at");
  await app.shapes(".overlay text").getByText("6").waitFor();
});

pageTest("a setter's words are text, never markup", async (app) => {
  const markup = '</text><img src="x" onerror="alert(1)"><script>alert(1)</script>&amp;';
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  const puzzle = JSON.stringify({
    size: 4,
    grid,
    title: markup,
    author: markup,
    ruleset: markup,
    text: [{ cells: ["R1C1"], value: markup }],
  });
  await app.visit(link(puzzle));
  for (const id of ["title", "rule-text"]) assert.equal(await app.page.locator(`#${id}`).textContent(), markup);
  assert.deepEqual(await app.shapes("text").allTextContents(), [markup]);
  await app.type("r1c1", "1");
  await app.open(`${puzzle}\n${puzzle}`);
  await app.shows("2 multiple");
  assert.equal(await app.page.locator("#rows button").first().textContent(), markup);
  assert.equal(await app.page.locator("#saved button").first().textContent(), markup);
  assert.equal(await app.page.locator("body :is(img, script)").count(), 0);
});

test("the content security policy forbids another origin, in the page and its workers", async () => {
  const [home, other] = [await serve(SITE), await serve(SITE)];
  const context = await newContext();
  const page = await context.newPage();
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.goto(home)]);
  await page.locator("#board[aria-busy=false]").waitFor();
  const reaches = (url: string) =>
    fetch(url, { mode: "no-cors" }).then(
      () => true,
      () => false,
    );
  assert.deepEqual([await page.evaluate(reaches, home), await page.evaluate(reaches, other)], [true, false]);
  assert.deepEqual([await worker.evaluate(reaches, home), await worker.evaluate(reaches, other)], [true, false]);
  await context.close();
});

test("the whole site is under 1.5 MB gzipped", (context) => {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  context.diagnostic(`${bytes} bytes in ${files.length} files`);
  assert(files.some((file) => file.name.endsWith(".wasm")) && bytes < 1_500_000, `${bytes} bytes`);
});
