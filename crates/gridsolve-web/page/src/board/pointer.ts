// Selecting cells by mouse, pen or finger.

import { byId } from "../dom";
import type { Cells } from "./cells";
import type { Selection } from "./selection";

/** A drag takes a cell only this near its centre, in cells, so that a diagonal does not catch its neighbours. */
const REACH = 0.42;

export function selectByPointer(cells: Cells, selection: Selection): void {
  const grid = byId("cells");
  /** In cells from the top left corner. */
  let last: [x: number, y: number] | undefined;

  const position = (event: PointerEvent): [number, number] => {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return [((event.clientX - left) / width) * cells.size, ((event.clientY - top) / height) * cells.size];
  };
  const cellAt = (x: number, y: number) => {
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < cells.size;
    return isInside ? Math.floor(y) * cells.size + Math.floor(x) : undefined;
  };

  grid.addEventListener("pointerdown", (event) => {
    const cell = cellAt(...position(event));
    if (event.button !== 0 || cell === undefined) return;
    last = position(event);
    grid.setPointerCapture(event.pointerId);
    if (event.shiftKey || event.ctrlKey || event.metaKey) selection.toggle(cell);
    else selection.set(cell);
  });

  grid.addEventListener("pointermove", (event) => {
    if (!last) return;
    const [[fromX, fromY], [toX, toY]] = [last, position(event)];
    // A quick drag reports only some of the cells that it crosses.
    const samples = Math.ceil(4 * Math.hypot(toX - fromX, toY - fromY));
    for (let sample = 1; sample <= samples; sample += 1) {
      const [x, y] = [fromX + ((toX - fromX) * sample) / samples, fromY + ((toY - fromY) * sample) / samples];
      const cell = cellAt(x, y);
      if (cell !== undefined && cell !== selection.cursor && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH)
        selection.add(cell);
    }
    last = [toX, toY];
  });

  grid.addEventListener("lostpointercapture", () => {
    last = undefined;
    cells.focus();
  });
}
