// The puzzle's own words, and the choice of mode.

import { byId } from "../dom";
import { MODES, type Session, nameOf } from "../session";

export function heading(session: Session): void {
  const radios = [...byId("modes").querySelectorAll("input")];
  for (const radio of radios) {
    radio.onchange = () => session.setMode(MODES.find((mode) => mode === radio.value) ?? "play");
  }
  session.subscribe(() => {
    const { view } = session.work;
    document.title = `${nameOf(view)} · gridsolve`;
    document.body.dataset.mode = session.mode;
    byId("title").textContent = nameOf(view);
    byId("author").textContent = view.author && `by ${view.author}`;
    byId("rule-text").textContent = view.ruleText;
    for (const radio of radios) {
      radio.checked = radio.value === session.mode;
      radio.disabled = !view.sudoku && !radio.checked;
    }
  });
}
