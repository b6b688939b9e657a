// The puzzle as a link, text or a picture.

import { byId, download, onClick } from "../dom";
import type { Export } from "../engine/calls";
import { Task } from "../engine/task";
import { toFragment } from "../keep/address";
import { type Session, nameOf } from "../session";

/** A SudokuPad link holds the solution, if that is found this soon. */
const SOLVING_MS = 2000;

const FILES: Record<string, { to: Export; ending: string; type: string } | undefined> = {
  svg: { to: "svg", ending: ".svg", type: "image/svg+xml" },
  solvedSvg: { to: "solvedSvg", ending: "-solution.svg", type: "image/svg+xml" },
  text: { to: "text", ending: ".txt", type: "text/plain" },
};

export function shareDialog(session: Session): void {
  const dialog = byId("share", HTMLDialogElement);
  const task = new Task(byId("share-status"));
  const fields = {
    "page-link": byId("page-link", HTMLInputElement),
    "sudokupad-link": byId("sudokupad-link", HTMLInputElement),
    text: byId("text", HTMLTextAreaElement),
  };

  for (const [id, field] of Object.entries(fields)) {
    const button = byId(`copy-${id}`);
    const copy = async () => {
      field.select();
      // Without HTTPS there is no clipboard. The text is selected, ready for Ctrl+C.
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
    };
    button.onclick = () => copy().catch(() => (button.textContent = "Selected"));
  }

  onClick("show-share", () => {
    for (const [id, field] of Object.entries(fields)) {
      field.value = "";
      byId(`copy-${id}`).textContent = "Copy";
    }
    byId("sudokupad").hidden = !session.work.view.sudoku;
    dialog.showModal();
    task.run("Writing", async (engine) => {
      // The tap on Share may itself have ended the typing of a title.
      const { document, sudoku } = (await session.settled()).view;
      fields["page-link"].value = new URL(await toFragment(document), location.href).href;
      fields.text.value = await engine.call("export", { document, to: "text" });
      if (!sudoku) return;
      fields["sudokupad-link"].value = await engine.call("export", { document, to: "link" }, { timeoutMs: SOLVING_MS });
    });
  });

  const saving = new Task(byId("download-status"));
  for (const button of byId("downloads").querySelectorAll("button")) {
    button.onclick = () => {
      const [file, { view }] = [FILES[button.value], session.work];
      if (!file) return;
      const stem = nameOf(view)
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .slice(0, 60);
      saving.run("Writing", async (engine) => {
        download(
          stem + file.ending,
          `${await engine.call("export", { document: view.document, to: file.to })}\n`,
          file.type,
        );
      });
    };
  }
  dialog.addEventListener("close", () => saving.cancel());
}
