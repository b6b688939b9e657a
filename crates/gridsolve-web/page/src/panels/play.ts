// Play: hints and checks, each a stage at a time.

import type { Board } from "../board/board";
import { byId, counted, linkButton, onClick, setAvailable } from "../dom";
import type { Frame, Progress } from "../engine/calls";
import { Task } from "../engine/task";
import { speak } from "../messages";
import { type Session, type Work, freshWork, hasProgress } from "../session";
import { FrameCard } from "./frame";

type Question = "help" | "review";

/** The button of each question, and its text at rest. */
const BUTTONS = { help: ["hint", "Hint"], review: ["check", "Check"] } as const;

export function playPanel(session: Session, board: Board): void {
  const task = new Task(byId("play-status"));
  const card = new FrameCard(byId("play-frame"), (scene) => board.show(session.work.view, scene));
  /** The answer that is being shown, and how far. */
  let told: { question: Question; frames: Frame[]; stage: number } | undefined;
  let shown: Work | undefined;
  /** The player's own board, as opposed to a hint's. */
  let own: Progress | undefined;

  const earlier = linkButton("Back", () => {
    if (told && told.stage > 0) tell({ ...told, stage: told.stage - 1 });
  });
  const actions = byId("play-actions");
  actions.append(earlier, linkButton("Close", reset));

  function reset(): void {
    task.cancel();
    card.clear();
    told = undefined;
    actions.hidden = true;
    for (const [id, text] of Object.values(BUTTONS)) byId(id).textContent = text;
    byId("welcome").hidden = hasProgress(session.work);
    own = { entries: session.work.entries, marks: session.work.marks };
    if (session.mode === "play") board.show(session.work.view, { overlay: own });
  }

  function tell(answer: NonNullable<typeof told>): void {
    const { question, frames, stage } = (told = answer);
    const [frame, next] = [frames[stage], frames[stage + 1]];
    if (!frame) return;
    card.show(frame);
    byId("welcome").hidden = true;
    actions.hidden = false;
    earlier.hidden = stage === 0;
    // On a phone the words may start below the screen.
    byId("play-frame").querySelector(".words p")?.scrollIntoView({ block: "nearest" });
    const [id, text] = BUTTONS[question];
    byId(id).textContent = next ? moreText(frame, next) : frame.overlay.placed ? "Write it in" : text;
  }

  function ask(question: Question): void {
    const same = told?.question === question ? told : undefined;
    if (same && same.stage + 1 < same.frames.length) {
      tell({ ...same, stage: same.stage + 1 });
    } else if (same?.frames.at(-1)?.overlay.placed) {
      session.change(afterHint(session.work, same.frames));
    } else {
      reset();
      task.run("Thinking", async (engine) =>
        tell({ question, frames: await engine.call(question, position()), stage: 0 }),
      );
    }
  }

  function position() {
    const { view, entries, marks } = session.work;
    return { document: view.document, progress: { entries, marks } };
  }

  onClick("hint", () => ask("help"));
  onClick("check", () => ask("review"));
  onClick("fill-marks", () => {
    task.run("Thinking", async (engine) => session.change({ marks: await engine.call("fillMarks", position()) }));
  });
  onClick("start-over", () => {
    const { entries, marks } = freshWork(session.work.view);
    if (!hasProgress(session.work) || !confirm("Start over? Your digits and marks will be cleared.")) return;
    session.change({ entries, marks });
    card.say("Cleared", "Undo brings your digits back.");
  });

  board.onDrawn = ({ isSolved, conflicts }, { overlay }) => {
    if (session.mode !== "play" || overlay !== own) return;
    if (isSolved) judgeFullGrid();
    speak(conflicts.length > 0 ? `${counted(conflicts.length, "cell")} in conflict` : "");
  };

  /** A grid that keeps every rule that we know may still break one that is only drawn. */
  function judgeFullGrid(): void {
    if (!session.work.view.sudoku?.caveat) {
      card.say("Solved", "Every digit is right. Understand shows another way through, and Open has more puzzles.");
      return;
    }
    task.run("Thinking", async (engine) => {
      const [verdict] = await engine.call("review", position());
      if (verdict) card.say(verdict.title, verdict.text);
    });
  }

  session.subscribe(() => {
    const work = session.mode === "play" ? session.work : undefined;
    byId("play").hidden = !work;
    if (work === shown) return;
    shown = work;
    setAvailable("start-over", hasProgress(session.work));
    reset();
  });
}

/** What the button says that leads from one stage to the next. Only a step has a level. */
function moreText(frame: Frame, next: Frame): string {
  if (next.level !== null) return frame.level === null ? "Show me" : "Next step";
  return next.overlay.faults.length > 0 ? "Show where" : "Tell me more";
}

/** The player's board with the hint's digit, and without the marks that its steps struck out. */
function afterHint({ entries, marks }: Progress, frames: Frame[]): Progress {
  const placed = frames.at(-1)?.overlay.placed;
  const removed = frames.flatMap((frame) => frame.overlay.removed);
  const isRemoved = (cell: number, digit: number) => removed.some((mark) => mark.cell === cell && mark.digit === digit);
  return {
    entries: entries.map((entry, cell) => (cell === placed?.cell ? placed.digit : entry)),
    marks: marks.map((digits, cell) => digits.filter((digit) => !isRemoved(cell, digit))),
  };
}
