// The grid that lies over the picture. It draws only the selection, and tells a screen reader the rest.

import { byId, element } from "../dom";
import type { Overlay, Sudoku } from "../engine/calls";
import type { Selection } from "./selection";

export class Cells {
  readonly #grid = byId("cells");
  readonly #selection: Selection;
  #cells: HTMLElement[] = [];
  #digits: number[] = [];

  constructor(selection: Selection) {
    this.#selection = selection;
    selection.subscribe(() => this.#showSelection());
  }

  get size(): number {
    return Math.sqrt(this.#cells.length);
  }

  /** Gives the keyboard to the cursor's cell. */
  focus(): void {
    this.#cells[this.#selection.cursor]?.focus({ preventScroll: true });
  }

  show(sudoku: Sudoku | null, overlay: Partial<Overlay>, conflicts: number[]): void {
    this.#grid.hidden = !sudoku;
    if (!sudoku) return;
    if (sudoku.size !== this.size) this.#build(sudoku.size);
    this.#digits = sudoku.givens.map((given, cell) => given || (overlay.entries?.[cell] ?? 0));
    const clues = this.#cells.map((_, cell) => {
      const region = sudoku.jigsaw?.[cell];
      return typeof region === "number" ? [`region ${region + 1}`] : [];
    });
    for (const { name, cells } of sudoku.clues) cells.forEach((cell) => clues[cell]?.push(name));
    for (const [cell, shown] of this.#cells.entries()) {
      const place = `Row ${Math.floor(cell / sudoku.size) + 1}, column ${(cell % sudoku.size) + 1}`;
      const isConflict = conflicts.includes(cell);
      const parts = [content(sudoku, overlay, cell), ...(isConflict ? ["conflict"] : []), ...(clues[cell] ?? [])];
      shown.ariaLabel = `${place}: ${parts.join(", ")}`;
      shown.ariaInvalid = String(isConflict);
    }
    this.#showSelection();
  }

  #build(size: number): void {
    this.#cells = Array.from({ length: size * size }, () => element("div", { role: "gridcell" }));
    const row = (_: unknown, index: number) =>
      element("div", { role: "row" }, ...this.#cells.slice(index * size, (index + 1) * size));
    this.#grid.replaceChildren(...Array.from({ length: size }, row));
    this.#selection.set(0, []);
  }

  #showSelection(): void {
    const { cells, cursor } = this.#selection;
    const digit = cells.length === 1 ? this.#digits[cursor] : 0;
    const showsOrder = cells.length > 1 && document.body.dataset.mode === "set";
    for (const [cell, shown] of this.#cells.entries()) {
      const order = cells.indexOf(cell) + 1;
      shown.ariaSelected = String(order > 0);
      shown.tabIndex = cell === cursor ? 0 : -1;
      shown.classList.toggle("same", Boolean(digit) && this.#digits[cell] === digit);
      if (showsOrder && order > 0) shown.dataset.order = String(order);
      else delete shown.dataset.order;
    }
  }
}

function content({ symbols, givens }: Sudoku, { entries, marks }: Partial<Overlay>, cell: number): string {
  const symbol = (digit: number) => symbols[digit - 1] ?? "";
  const [given, entry, marked = []] = [givens[cell], entries?.[cell], marks?.[cell]];
  if (given) return `given ${symbol(given)}`;
  if (entry) return symbol(entry);
  return marked.length > 0 ? `marks ${marked.map(symbol).join(" ")}` : "blank";
}
