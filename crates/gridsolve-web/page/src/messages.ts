// Telling the user what went wrong.

import { byId, capital, element, linkButton } from "./dom";
import type { Problem } from "./engine/calls";
import { Refusal } from "./engine/engine";

/** The labels of the reading options, by the names of their fields. */
const SETTINGS = {
  kind: "Kind",
  size: "Size",
  alphabet: "Alphabet",
  from: "Format",
  column: "Column",
  ignore: "Ignore",
};

export function problemText({ line, message }: Problem): string {
  return line === null ? capital(message) : `Line ${line}: ${message}`;
}

export function errorText(error: unknown): string {
  if (error instanceof Refusal) return problemText(error.problem);
  return error instanceof Error ? error.message : String(error);
}

/** The error in words and, for bad input, its line with the fault marked. */
export function errorElement(error: unknown): HTMLElement {
  const shown = element("div", { className: "problem" }, errorText(error));
  if (!(error instanceof Refusal)) return shown;
  const { excerpt, setting } = error.problem;
  if (excerpt) {
    const [fault = " ", ...rest] = Array.from(excerpt[1]);
    shown.append(element("pre", {}, excerpt[0], element("mark", {}, fault), rest.join("")));
  }
  if (setting) shown.append(element("p", {}, `Set “${SETTINGS[setting]}” under Reading options, and try again.`));
  return shown;
}

const notices = new Map<string, HTMLElement>();

/** Shows `text` above the board until it is dismissed. It replaces an earlier notice on the same topic. */
export function notify(topic: string, text: string): void {
  if (notices.get(topic)?.firstChild?.textContent === text) return;
  withdraw(topic);
  const notice = element("div", { className: "notice" }, element("p", {}, text));
  notice.append(linkButton("Dismiss", () => notice.remove()));
  notices.set(topic, notice);
  byId("notices").append(notice);
}

export function withdraw(topic: string): void {
  notices.get(topic)?.remove();
  notices.delete(topic);
}

/** Says `text` to a screen reader alone. */
export function speak(text: string): void {
  byId("spoken").textContent = text;
}
