// Understand: the whole solution, a step at a time.

import type { Board } from "../board/board";
import { byId, onClick, setAvailable } from "../dom";
import type { Explained, View } from "../engine/calls";
import { Task } from "../engine/task";
import type { Session } from "../session";
import { FrameCard } from "./frame";

export function understandPanel(session: Session, board: Board): void {
  const task = new Task(byId("understand-status"));
  const card = new FrameCard(byId("understand-frame"), (scene) => board.show(session.work.view, scene));
  const slider = byId("step", HTMLInputElement);
  /** It outlasts a visit to another mode. */
  let known: (Explained & { view: View; step: number }) | undefined;
  let shown: View | undefined;

  function go(step: number): void {
    const frame = known?.frames[step];
    if (!known || !frame) return;
    const last = known.frames.length - 1;
    known.step = step;
    card.show(frame);
    byId("summary").textContent = known.summary;
    byId("stepper").hidden = last === 0;
    byId("hardest").hidden = known.hardest === null;
    const position = step < known.uncounted ? "" : `${step + 1 - known.uncounted} of ${last + 1 - known.uncounted}`;
    byId("position").textContent = position;
    slider.ariaValueText = position || frame.title;
    Object.assign(slider, { max: String(last), value: String(step) });
    setAvailable("back", step > 0);
    setAvailable("next", step < last);
  }

  /** On a phone the words start below the screen. The buttons move up under the board once, and then stay. */
  function turnTo(step: number): void {
    go(step);
    const words = byId("understand-frame").querySelector(".words");
    const isPhone = getComputedStyle(document.documentElement).scrollPaddingTop !== "auto";
    if (isPhone && words && words.getBoundingClientRect().bottom > innerHeight) byId("stepper").scrollIntoView();
  }

  function explain(view: View): void {
    known = undefined;
    card.clear();
    byId("summary").textContent = "";
    byId("stepper").hidden = true;
    board.show(view, { overlay: {} });
    task.run("Solving", async (engine) => {
      const explained = await engine.call("explain", { document: view.document });
      known = { ...explained, view, step: explained.first };
      go(known.step);
    });
  }

  onClick("back", () => turnTo(slider.valueAsNumber - 1));
  onClick("next", () => turnTo(slider.valueAsNumber + 1));
  onClick("hardest", () => turnTo(known?.hardest ?? 0));
  onClick("solution", () => turnTo(Number(slider.max)));
  slider.addEventListener("input", () => go(slider.valueAsNumber));

  session.subscribe(() => {
    const view = session.mode === "understand" ? session.work.view : undefined;
    byId("understand").hidden = !view;
    if (view === shown) return;
    shown = view;
    task.cancel();
    if (view && view === known?.view) go(known.step);
    else if (view) explain(view);
  });
}
