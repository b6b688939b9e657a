// What is open, and its undo history. Everything else listens to it.

import type { Edit, Progress, View } from "./engine/calls";
import { quick } from "./engine/engine";

export const MODES = ["play", "understand", "set"] as const;
export type Mode = (typeof MODES)[number];

/** A puzzle and what has been done on it. It is replaced, never changed. */
export interface Work extends Progress {
  /** Its key in storage. */
  readonly id: string;
  readonly view: View;
  /** Whether the user has set it. An opened puzzle is copied before it is edited, so that it is not lost. */
  readonly isDraft: boolean;
  /** Whether it was copied in to be played. Set then keeps back the true candidates, which are its solution. */
  readonly isTypedIn: boolean;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join("-");
}

export function freshWork(view: View): Work {
  const givens = view.sudoku?.givens ?? [];
  return {
    id: newId(),
    view,
    isDraft: false,
    isTypedIn: false,
    entries: givens.map(() => 0),
    marks: givens.map(() => []),
  };
}

export function hasProgress({ entries, marks }: Progress): boolean {
  return entries.some(Boolean) || marks.some((digits) => digits.length > 0);
}

/** Whether work that is taken up again belongs in Set. A draft that has been played belongs in Play. */
export function isBeingSet(work: Work): boolean {
  return work.isDraft && !hasProgress(work);
}

export function nameOf(view: View): string {
  return view.title || view.label;
}

export class Session {
  #work: Work;
  #mode: Mode = "play";
  #past: Work[] = [];
  #future: Work[] = [];
  #openings = 0;
  #edits: Promise<unknown> = Promise.resolve();
  readonly #listeners: (() => void)[] = [];

  constructor(work: Work, mode: Mode) {
    this.#work = work;
    this.setMode(mode);
  }

  get work(): Work {
    return this.#work;
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** How many puzzles have been opened since the first. */
  get openings(): number {
    return this.#openings;
  }

  /** Calls `listener` now, and after every change. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** A queen's board can only be looked at. */
  setMode(mode: Mode): void {
    this.#mode = this.#work.view.sudoku ? mode : "understand";
    for (const listener of this.#listeners) listener();
  }

  open(work: Work, mode: Mode): void {
    this.#openings += 1;
    [this.#work, this.#past, this.#future] = [work, [], []];
    this.setMode(mode);
  }

  /** A change that can be undone. */
  change(changes: Partial<Work>): void {
    this.#past.push(this.#work);
    [this.#work, this.#future] = [{ ...this.#work, ...changes }, []];
    this.setMode(this.#mode);
  }

  /** Goes on under a new id, leaving what is stored under the old one alone. */
  branch(): void {
    const [old, id] = [this.#work.id, newId()];
    const moved = (work: Work) => (work.id === old ? { ...work, id } : work);
    [this.#work, this.#past, this.#future] = [moved(this.#work), this.#past.map(moved), this.#future.map(moved)];
  }

  /** Changes the puzzle itself. Edits take effect in the order in which they were made. */
  edit(edit: Edit): Promise<void> {
    const opening = this.#openings;
    return this.#inTurn(async () => {
      const { document } = this.#work.view;
      const view = await quick.call("edit", { document, edit });
      if (opening !== this.#openings || view.document.text === document.text) return;
      const { id, isDraft, entries } = this.#work;
      const kept = entries.map((entry, cell) => (view.sudoku?.givens[cell] ? 0 : entry));
      this.change({ view, entries: kept, id: isDraft ? id : newId(), isDraft: true });
    });
  }

  /** The work, once every edit made so far has taken effect. */
  async settled(): Promise<Work> {
    await this.#edits;
    return this.#work;
  }

  get canUndo(): boolean {
    return this.#canReach(this.#past.at(-1));
  }

  get canRedo(): boolean {
    return this.#canReach(this.#future.at(-1));
  }

  undo(): void {
    void this.#inTurn(() => this.#travel(this.#past, this.#future));
  }

  redo(): void {
    void this.#inTurn(() => this.#travel(this.#future, this.#past));
  }

  #inTurn(action: () => Promise<void> | void): Promise<void> {
    const done = this.#edits.then(action);
    this.#edits = done.catch(() => undefined);
    return done;
  }

  /** Each mode undoes only what it shows: Play never takes a given away. */
  #canReach(other: Work | undefined): other is Work {
    return other !== undefined && this.#mode === (other.view === this.#work.view ? "play" : "set");
  }

  #travel(from: Work[], to: Work[]): void {
    const other = from.at(-1);
    if (!this.#canReach(other)) return;
    from.pop();
    to.push(this.#work);
    this.#work = other;
    this.setMode(this.#mode);
  }
}
