// Entering digits: a player's in Play, and givens in Set.

import type { Selection } from "../board/selection";
import { byId, element, onClick, setAvailable } from "../dom";
import type { Edit, Progress } from "../engine/calls";
import { speak } from "../messages";
import type { Session } from "../session";

/** More keys than this in a row are too narrow for a finger. */
const MOST_ACROSS = 9;

export class Keypad {
  readonly #session: Session;
  readonly #selection: Selection;
  readonly #edit: (edit: Edit) => void;
  #isPencil = false;
  #symbols = "";

  constructor(session: Session, selection: Selection, edit: (edit: Edit) => void) {
    [this.#session, this.#selection, this.#edit] = [session, selection, edit];
    onClick("pencil", () => this.togglePencil());
    onClick("erase", () => this.enter(0));
    onClick("undo", () => session.undo());
    onClick("redo", () => session.redo());
    session.subscribe(() => this.#show());
  }

  togglePencil(): void {
    if (this.#session.mode !== "play") return;
    this.#isPencil = !this.#isPencil;
    byId("pencil").ariaPressed = String(this.#isPencil);
    speak(this.#isPencil ? "Pencil on" : "Pencil off");
  }

  /** Puts `digit` in the selected cells. 0 erases. */
  enter(digit: number, isMark = false): void {
    const { work, mode } = this.#session;
    if (mode === "set") {
      this.#edit({ given: { cells: this.#selection.cells, digit } });
      return;
    }
    const cells = this.#selection.cells.filter((cell) => !work.view.sudoku?.givens[cell]);
    const changed =
      digit === 0
        ? erased(work, cells)
        : isMark || this.#isPencil
          ? marked(work, cells, digit)
          : entered(work, cells, digit);
    const text = ({ entries, marks }: Progress) => JSON.stringify([entries, marks]);
    if (text({ ...work, ...changed }) !== text(work)) this.#session.change(changed);
  }

  #show(): void {
    const { mode, work, canUndo, canRedo } = this.#session;
    byId("keypad").hidden = mode === "understand";
    byId("pencil").hidden = mode !== "play";
    setAvailable("undo", canUndo);
    setAvailable("redo", canRedo);
    const symbols = work.view.sudoku?.symbols ?? [];
    if (symbols.join() === this.#symbols) return;
    this.#symbols = symbols.join();
    const key = (symbol: string, index: number) => element("button", { onclick: () => this.enter(index + 1) }, symbol);
    byId("digits").replaceChildren(...symbols.map(key));
    byId("digits").style.setProperty(
      "--across",
      String(Math.ceil(symbols.length / Math.ceil(symbols.length / MOST_ACROSS))),
    );
  }
}

/** A cell's marks stay behind its digit, and show again when that is erased. */
function entered({ entries }: Progress, cells: number[], digit: number): Partial<Progress> {
  return { entries: entries.map((entry, cell) => (cells.includes(cell) ? digit : entry)) };
}

/** Adds the mark to the blanks among `cells`, or takes it away if all have it. */
function marked({ entries, marks }: Progress, cells: number[], digit: number): Partial<Progress> {
  const blanks = cells.filter((cell) => !entries[cell]);
  const added = blanks.every((cell) => marks[cell]?.includes(digit)) ? [] : [digit];
  const toggled = (digits: number[]) => [...digits.filter((other) => other !== digit), ...added].sort((a, b) => a - b);
  return { marks: marks.map((digits, cell) => (blanks.includes(cell) ? toggled(digits) : digits)) };
}

/** The digits, or if there are none, the marks. */
function erased(progress: Progress, cells: number[]): Partial<Progress> {
  if (cells.some((cell) => progress.entries[cell])) return entered(progress, cells, 0);
  return { marks: progress.marks.map((digits, cell) => (cells.includes(cell) ? [] : digits)) };
}
