// What a setter is told after each edit: the count of solutions, the true candidates, and a rating or a cause.

import type { Board } from "../board/board";
import { byId, counted } from "../dom";
import type { Overlay, View } from "../engine/calls";
import { type Engine, Refusal } from "../engine/engine";
import { Task } from "../engine/task";
import { type Session, hasProgress } from "../session";

const MOST_SOLUTIONS = 1000;
/** An edit waits this long to be drawn together with its candidates, so that they do not flicker. */
const PATIENCE_MS = 60;
const ADVICE = { typing: "Enter the givens, then go to Play.", setting: "Drag across cells, then choose a clue." };

export function analyseEdits(session: Session, board: Board): void {
  const task = new Task(byId("set-status"));
  const showsCandidates = byId("show-candidates", HTMLInputElement);
  let shown: View | undefined;
  let openings: number | undefined;
  let found: Partial<Overlay> = {};
  let waiting: ReturnType<typeof setTimeout> | undefined;

  function draw(overlay = found): void {
    clearTimeout(waiting);
    found = overlay;
    const { faults, focus } = found;
    board.show(session.work.view, { overlay: showsCandidates.checked ? found : { faults, focus } });
  }

  async function analyse({ document, sudoku }: View, engine: Engine): Promise<void> {
    const puzzle = document.text;
    const { count, atLimit } = await engine.call("count", { puzzle, limit: MOST_SOLUTIONS });
    const verdict = count === 0 ? "No solution" : atLimit ? `${count}+ solutions` : counted(count, "solution");
    byId("count").textContent = verdict;
    if (count === 0) {
      const cause = await engine.call("diagnose", { document });
      byId("cause").textContent = cause?.text ?? "";
      draw(cause?.overlay);
      return;
    }
    if (count > 1) byId("cause").textContent = sudoku?.caveat ?? "";
    const marks = (await engine.call("candidates", { puzzle })) ?? [];
    // A settled cell gets a large digit, so that the open ones stand out.
    draw({ marks, entries: marks.map(([digit = 0, ...others]) => (others.length > 0 ? 0 : digit)) });
    if (count > 1) return;
    try {
      const { rating, isLowerBound } = await engine.call("grade", { puzzle });
      byId("count").textContent = `${verdict}, rated ${rating.toFixed(1)}${isLowerBound ? "+" : ""}`;
    } catch (error) {
      // Only a classic 9×9 has a rating.
      if (!(error instanceof Refusal && error.problem.code === "unsupported")) throw error;
    }
  }

  showsCandidates.addEventListener("change", () => draw());
  session.subscribe(() => {
    const { work } = session;
    const view = session.mode === "set" ? work.view : undefined;
    if (openings !== session.openings) {
      [openings, shown] = [session.openings, undefined];
      showsCandidates.checked = !work.isTypedIn;
      byId("set-advice").textContent = work.isTypedIn ? ADVICE.typing : ADVICE.setting;
    } else if (view === shown) {
      return;
    }
    const isEdit = shown !== undefined;
    // A player who only looks in must not be shown the solution.
    if (view && !isEdit && hasProgress(work)) showsCandidates.checked = false;
    [shown, found] = [view, {}];
    task.cancel();
    clearTimeout(waiting);
    if (!view) return;
    byId("count").textContent = byId("cause").textContent = "";
    if (isEdit) waiting = setTimeout(() => draw(), PATIENCE_MS);
    else draw();
    task.run("Searching", (engine) => analyse(view, engine));
  });
}
