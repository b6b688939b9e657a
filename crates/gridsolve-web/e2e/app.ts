// The page as a user meets it: by roles, labels and words.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export class App {
  constructor(
    readonly page: Page,
    readonly address: string,
  ) {}

  async visit(fragment = ""): Promise<void> {
    await this.page.goto(this.address + fragment);
    await this.drawn();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.drawn();
  }

  /** The same profile in another tab. */
  async newTab(): Promise<App> {
    return new App(await this.page.context().newPage(), this.address);
  }

  /** Waits until the board has caught up. */
  async drawn(): Promise<void> {
    await this.page.locator("#board[aria-busy=false]").waitFor();
  }

  /** Waits until Set has drawn all that it will find. */
  async searched(): Promise<void> {
    await this.page.locator("#set-status[aria-busy=false]").waitFor({ state: "attached" });
    await this.drawn();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async mode(name: "Play" | "Understand" | "Set"): Promise<void> {
    await this.page.getByRole("radio", { name }).check();
  }

  /** `place` is as in `r1c2`. */
  cell(place: string, content = ""): Locator {
    const label = place.replace(/r(\d+)c(\d+)/, "Row $1, column $2:") + (content && ` ${content}`);
    return this.page.locator(`[role=gridcell][aria-label${content ? "" : "^"}="${label}"]`);
  }

  /** Waits until a screen reader would say `content` of the cell. */
  async holds(place: string, content: string): Promise<void> {
    await this.cell(place, content).waitFor();
  }

  /** Waits until these words are on the screen. */
  async shows(words: string | RegExp): Promise<void> {
    await this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  async type(place: string, ...keys: string[]): Promise<void> {
    await this.cell(place).click();
    await this.keys(...keys);
  }

  /** Selects cells in order with the mouse. */
  async drag(...places: string[]): Promise<void> {
    await this.drawn();
    for (const [index, place] of places.entries()) {
      await this.cell(place).hover();
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** As Ctrl+V does. It does not wait for the outcome. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Pastes sound input, and waits until it has been read. */
  async open(text: string): Promise<void> {
    await this.paste(text);
    await this.opened();
  }

  /** Presses a button of the Open dialog, and waits for the puzzle. */
  async choose(name: string): Promise<void> {
    await this.press("Open", name);
    await this.opened();
  }

  async opened(): Promise<void> {
    await this.page.locator("#open").waitFor({ state: "hidden" });
    await this.drawn();
  }

  /** The text of the file that a button saves. */
  async download(name: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path(), "utf8");
  }

  /** What a field of the Share dialog holds. */
  async shared(label: "Link to this page" | "SudokuPad link" | "Text"): Promise<string> {
    await this.press("Share");
    await this.page.locator("#share-status[aria-busy=false]").waitFor({ state: "attached" });
    const value = await this.page.getByRole("textbox", { name: label, exact: true }).inputValue();
    await this.keys("Escape");
    return value;
  }

  /** The picture's shapes that match a CSS selector. */
  shapes(selector: string): Locator {
    return this.page.locator(`#picture ${selector}`);
  }
}
