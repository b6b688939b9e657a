// An input of several puzzles, as a list that fills with verdicts and ratings.

import { byId, counted, download, element, linkButton, onClick, setAvailable } from "../dom";
import type { Document, Listed, Problem, Verdict } from "../engine/calls";
import { type Engine, Refusal } from "../engine/engine";
import { Task } from "../engine/task";
import { errorElement } from "../messages";

const ROWS_A_PAGE = 100;
/** As many easy puzzles as Rust may get through in one turn. */
const BATCH = 500;
/** For each puzzle, so that one hard one does not hold up the rest. */
const TIMEOUT_MS = 10_000;
const MOST_WARNINGS = 5;

export class Collection {
  readonly #dialog = byId("list", HTMLDialogElement);
  readonly #task = new Task(byId("list-status"));
  readonly #open: (document: Document) => Promise<void>;
  #name = "";
  #items: Listed[] = [];
  #verdicts: Verdict[] = [];
  #tally = new Map<string, number>();
  #header = "";
  /** The index of the first row that is shown. */
  #first = 0;

  constructor(open: (document: Document) => Promise<void>) {
    this.#open = open;
    onClick("show-list", () => this.#dialog.showModal());
    onClick("earlier", () => this.#turnTo(this.#first - ROWS_A_PAGE));
    onClick("later", () => this.#turnTo(this.#first + ROWS_A_PAGE));
    onClick("download-list", () => {
      if (!this.#isDone) return;
      const rows = this.#verdicts.map((verdict) => verdict.row).join("");
      download(`${this.#name.replace(/\.\w+$/, "")}-verdicts.csv`, this.#header + rows, "text/csv");
    });
  }

  get #isDone(): boolean {
    return this.#verdicts.length === this.#items.length;
  }

  show(name: string, items: Listed[], warnings: Problem[]): void {
    [this.#name, this.#items, this.#verdicts, this.#tally] = [name, items, [], new Map<string, number>()];
    byId("list-heading").textContent = `${name}: ${counted(items.length, "puzzle")}`;
    const more =
      warnings.length > MOST_WARNINGS ? [`And ${counted(warnings.length - MOST_WARNINGS, "further warning")}.`] : [];
    byId("list-warnings").replaceChildren(
      ...warnings.slice(0, MOST_WARNINGS).map((it) => errorElement(new Refusal(it))),
      ...more,
    );
    byId("show-list").hidden = false;
    this.#turnTo(0);
    this.#dialog.showModal();
    this.#task.run("Solving", (engine) => this.#judge(engine));
  }

  async #judge(engine: Engine): Promise<void> {
    while (!this.#isDone) {
      const items = this.#items.slice(this.#verdicts.length, this.#verdicts.length + BATCH);
      const { header, verdicts } = await engine.call("judge", { file: this.#name, items }, { timeoutMs: TIMEOUT_MS });
      this.#header = header;
      this.#verdicts.push(...verdicts);
      for (const { status } of verdicts) this.#tally.set(status, (this.#tally.get(status) ?? 0) + 1);
      this.#showVerdicts();
    }
  }

  #turnTo(first: number): void {
    const { length } = this.#items;
    if (first < 0 || first >= length) return;
    this.#first = first;
    const end = Math.min(first + ROWS_A_PAGE, length);
    byId("rows").replaceChildren(...this.#items.slice(first, end).map((item) => this.#row(item)));
    byId("pages").hidden = length <= ROWS_A_PAGE;
    byId("page-range").textContent = `${first + 1} to ${end}`;
    setAvailable("earlier", first > 0);
    setAvailable("later", end < length);
    this.#showVerdicts();
  }

  #row({ line, name, document, problem }: Listed): HTMLElement {
    const open = (chosen: Document) => {
      this.#open(chosen).then(
        () => this.#dialog.close(),
        (error: unknown) => byId("list-warnings").replaceChildren(errorElement(error)),
      );
    };
    const puzzle = problem
      ? errorElement(new Refusal(problem))
      : linkButton(name ?? "", () => open(document), `${name ?? ""}, line ${line}`);
    return element("tr", {}, element("td", {}, String(line)), element("td", {}, puzzle), element("td"), element("td"));
  }

  /** Fills the rows in place, so that the keyboard's focus stays where it is. */
  #showVerdicts(): void {
    for (const [index, row] of [...byId("rows", HTMLTableSectionElement).rows].entries()) {
      const [verdict, [, , status, rating]] = [this.#verdicts[this.#first + index], [...row.cells]];
      if (!verdict || !status || !rating) break;
      Object.assign(status, { textContent: verdict.status, className: verdict.status === "unique" ? "" : "fault" });
      rating.textContent = [verdict.rating, verdict.difficulty].join(" ").trim();
    }
    byId("tally").textContent = [...this.#tally]
      .map(([status, count]) => `${count.toLocaleString("en")} ${status}`)
      .join(", ");
    setAvailable("download-list", this.#isDone);
  }
}
