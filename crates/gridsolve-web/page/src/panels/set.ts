// Set: the tools that change a puzzle. Rust decides what each makes of the selected cells.

import type { Selection } from "../board/selection";
import { byId, capital, element, linkButton, onSubmit } from "../dom";
import type { Clue, Edit, View } from "../engine/calls";
import { errorText } from "../messages";
import type { Session } from "../session";

/** Words are saved after so long a pause in typing. */
const PAUSE_MS = 400;

/** Gives the way to make an edit, which reports any refusal. */
export function setPanel(session: Session, selection: Selection, focusBoard: () => void): (edit: Edit) => void {
  const [problem, sum] = [byId("set-problem"), byId("sum", HTMLInputElement)];
  const words = {
    title: byId("set-title", HTMLInputElement),
    author: byId("set-author", HTMLInputElement),
    ruleText: byId("set-rule-text", HTMLTextAreaElement),
  };
  let shown: View | undefined;
  let { openings } = session;

  function edit(change: Edit, done?: () => void): void {
    problem.textContent = "";
    session.edit(change).then(done, (error: unknown) => (problem.textContent = `${errorText(error)}.`));
  }

  function showClues(list: HTMLElement, clues: Clue[]): void {
    const item = ({ name, rule }: Clue) =>
      element(
        "li",
        {},
        element("span", {}, capital(name)),
        linkButton("Remove", () => edit({ remove: rule }, focusBoard), `Remove ${name}`),
      );
    list.replaceChildren(...clues.map(item));
  }

  function showSelectedClues(): void {
    const isSelected = (clue: Clue) => clue.cells.some((cell) => selection.cells.includes(cell));
    showClues(byId("selected-clues"), shown?.sudoku?.clues.filter(isSelected) ?? []);
  }

  function show(view: View): void {
    problem.textContent = "";
    showClues(byId("clues"), view.sudoku?.clues ?? []);
    byId("all-clues").hidden = !view.sudoku?.clues.length;
    showSelectedClues();
    for (const [index, { rule, label, isOn }] of (view.sudoku?.switches ?? []).entries()) {
      // A box is made once, so that it keeps the focus.
      const box = byId("switches").querySelectorAll("input")[index] ?? element("input", { type: "checkbox" });
      if (!box.isConnected) byId("switches").append(element("label", {}, box, ` ${label}`));
      box.checked = isOn;
      box.onchange = () => edit(box.checked ? { add: rule } : { remove: rule });
    }
    for (const key of ["title", "author", "ruleText"] as const) {
      // What is being typed stays, unless Back has led to another puzzle.
      if (words[key] !== document.activeElement || openings !== session.openings) words[key].value = view[key];
    }
    openings = session.openings;
  }

  for (const button of byId("tools").querySelectorAll("button")) {
    button.onclick = () => edit({ draw: { tool: button.value, cells: selection.cells } });
  }
  onSubmit(byId("cage", HTMLFormElement), () => {
    const typed = sum.value.trim();
    if (!/^\d{0,9}$/.test(typed)) {
      problem.textContent = "A cage's sum is a whole number.";
      return;
    }
    edit({ draw: { tool: "cage", cells: selection.cells, sum: typed ? Number(typed) : undefined } }, () => {
      sum.value = "";
      focusBoard();
    });
  });

  /** The timer of words that are typed and not yet saved. */
  let typing: ReturnType<typeof setTimeout> | undefined;
  function keep(field: HTMLInputElement | HTMLTextAreaElement, change: () => Edit): void {
    const save = () => {
      clearTimeout(typing);
      typing = undefined;
      // Back may have led to another puzzle meanwhile.
      if (shown) edit(change());
    };
    field.onchange = save;
    field.oninput = () => {
      clearTimeout(typing);
      typing = setTimeout(save, PAUSE_MS);
    };
  }
  keep(words.title, () => ({ title: words.title.value }));
  keep(words.author, () => ({ author: words.author.value }));
  keep(words.ruleText, () => ({ ruleText: words.ruleText.value }));
  addEventListener("beforeunload", (event) => {
    if (typing !== undefined) event.preventDefault();
  });

  selection.subscribe(showSelectedClues);
  session.subscribe(() => {
    const view = session.mode === "set" ? session.work.view : undefined;
    byId("set").hidden = !view;
    if (view === shown) return;
    shown = view;
    if (view) show(view);
  });
  return edit;
}
