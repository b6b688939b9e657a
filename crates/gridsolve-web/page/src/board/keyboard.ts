// The keys. They work wherever the focus is, short of a text field or a dialog.

import { byId, takesText } from "../dom";
import type { Keypad } from "../panels/keypad";
import type { Session } from "../session";
import type { Cells } from "./cells";
import type { Selection } from "./selection";

/** Rows down and columns to the right. */
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function listenToKeys(session: Session, cells: Cells, selection: Selection, keypad: Keypad): void {
  const grid = byId("cells");

  function move(event: KeyboardEvent, [down, right]: [number, number]): void {
    const { size } = cells;
    const within = (place: number) => Math.min(Math.max(place, 0), size - 1);
    const cell = within(Math.floor(selection.cursor / size) + down) * size + within((selection.cursor % size) + right);
    if (event.ctrlKey || event.metaKey) selection.set(cell, selection.cells);
    else if (event.shiftKey) selection.add(cell);
    else selection.set(cell);
    cells.focus();
  }

  /** What `event` asks for, if anything. */
  function action(event: KeyboardEvent): (() => void) | undefined {
    const { key, target } = event;
    const [arrow, isOnBoard] = [ARROWS[key], target instanceof Node && grid.contains(target)];
    const isCommand = event.ctrlKey || event.metaKey;
    if (arrow && target instanceof HTMLInputElement) return undefined;
    if (arrow && (isOnBoard || session.mode !== "understand")) return () => move(event, arrow);
    if (session.mode === "understand")
      return arrow?.[1] ? () => byId(arrow[1] > 0 ? "next" : "back").click() : undefined;
    if (isCommand && key.toLowerCase() === "z") return () => (event.shiftKey ? session.redo() : session.undo());
    if (isCommand) return key.toLowerCase() === "y" ? () => session.redo() : undefined;
    if (key === "Enter" && isOnBoard) return () => selection.toggle(selection.cursor);
    if (key === "Escape") return () => selection.set(selection.cursor);
    if (key === " " && isOnBoard) return () => keypad.togglePencil();
    if (key === "?" && session.mode === "play") return () => byId("hint").click();
    if (key === "=" && session.mode === "set") return () => byId("sum").focus();
    const typed = typedDigit(event, session.work.view.sudoku?.symbols ?? []);
    return typed && (() => keypad.enter(typed.digit, typed.isMark));
  }

  document.addEventListener("keydown", (event) => {
    if (event.altKey || takesText(event.target) || document.querySelector("dialog[open]")) return;
    const act = action(event);
    if (!act) return;
    event.preventDefault();
    act();
  });

  // Tabbing into the board selects a cell to type in.
  grid.addEventListener("focusin", ({ relatedTarget }) => {
    const isFromOutside = !(relatedTarget instanceof Node && grid.contains(relatedTarget));
    if (isFromOutside && selection.cells.length === 0) selection.set(selection.cursor);
  });
}

/** A digit of 0 erases. Where digits are written 10 to 25, the keys A to P type them. */
function typedDigit(
  { key, code, shiftKey }: KeyboardEvent,
  symbols: string[],
): { digit: number; isMark: boolean } | undefined {
  const digitOf = (symbol: string) => {
    const numbered = /^[a-p]$/i.test(symbol) ? symbols.indexOf(String(parseInt(symbol, 36))) : -1;
    return Math.max(symbols.indexOf(symbol.toUpperCase()), numbered) + 1;
  };
  // A French keyboard needs Shift for a plain digit, so there it makes no mark.
  if (digitOf(key)) return { digit: digitOf(key), isMark: shiftKey && !/^\d$/.test(key) };
  const unshifted = digitOf(/^Digit(\d)$/.exec(code)?.[1] ?? "");
  if (unshifted) return { digit: unshifted, isMark: shiftKey };
  return ["Backspace", "Delete", "0", "."].includes(key) ? { digit: 0, isMark: false } : undefined;
}
