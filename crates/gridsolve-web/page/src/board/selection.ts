/** The selected cells in the order in which they were chosen, and the one that has the keyboard. */
export class Selection {
  #cells: number[] = [];
  #cursor = 0;
  readonly #listeners: (() => void)[] = [];

  get cells(): number[] {
    return this.#cells;
  }

  get cursor(): number {
    return this.#cursor;
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Moves the cursor to `cell`, and selects `cells`. */
  set(cell: number, cells: number[] = [cell]): void {
    [this.#cursor, this.#cells] = [cell, cells];
    for (const listener of this.#listeners) listener();
  }

  add(cell: number): void {
    this.set(cell, this.#cells.includes(cell) ? this.#cells : [...this.#cells, cell]);
  }

  toggle(cell: number): void {
    if (this.#cells.includes(cell))
      this.set(
        cell,
        this.#cells.filter((other) => other !== cell),
      );
    else this.add(cell);
  }
}
