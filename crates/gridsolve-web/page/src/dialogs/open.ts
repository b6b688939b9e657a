// Every way to open a puzzle: text, a file, an example, a new one, or saved work.

import { byId, counted, element, field, onClick, onSubmit, takesText } from "../dom";
import type { Document, Problem, Settings } from "../engine/calls";
import { Refusal } from "../engine/engine";
import { Task } from "../engine/task";
import { EXAMPLES } from "../examples";
import { fragmentIn, fromFragment } from "../keep/address";
import { workOn } from "../keep/autosave";
import { notify, problemText, withdraw } from "../messages";
import { type Mode, type Session, type Work, freshWork, isBeingSet } from "../session";
import { Collection } from "./collection";
import { showSavedWork } from "./saved-work";

export function openDialog(session: Session): void {
  const dialog = byId("open", HTMLDialogElement);
  const [form, newForm] = [byId("open-form", HTMLFormElement), byId("new-form", HTMLFormElement)];
  const [input, file] = [byId("input", HTMLTextAreaElement), byId("file", HTMLInputElement)];
  const [reading, making] = [new Task(byId("open-status")), new Task(byId("new-status"))];
  const collection = new Collection(openDocument);

  function show(isAsked = false): void {
    for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
    showSavedWork((work) => openWork(work, isBeingSet(work) ? "set" : undefined));
    if (dialog.open) return;
    dialog.classList.toggle("unasked", !isAsked);
    dialog.showModal();
  }

  /** Whoever is reading solutions stays with them; nobody else is shown one unasked. */
  function openWork(work: Work, mode?: Mode): void {
    const wasReading = session.mode === "understand" && session.work.view.document.kind === "sudoku";
    dialog.close();
    withdraw("input");
    session.open(work, mode ?? (wasReading || work.view.document.kind !== "sudoku" ? "understand" : "play"));
  }

  async function openDocument(document: Document, mode?: Mode): Promise<void> {
    openWork(await workOn(document), mode);
  }

  function read(name: string, source: Blob, settings: Settings = settingsOf(form)): void {
    making.cancel();
    source.arrayBuffer().then(
      (bytes) =>
        reading.run("Reading", async (engine) => {
          const { items, warnings } = await engine.call("open", { settings }, { input: new Uint8Array(bytes) });
          const [first] = items;
          if (items.length > 1) {
            dialog.close();
            collection.show(name, items, warnings);
          } else if (first.problem) {
            throw new Refusal(first.problem);
          } else {
            await openDocument(first.document);
            warn(warnings);
          }
          form.reset();
        }),
      () => reading.run("Reading", () => Promise.reject(new Error(`${name} is no file that can be read.`))),
    );
  }

  /** Errors are shown in the dialog, beside the text, where it can be mended. */
  function readText(text: string): void {
    show();
    input.value = text;
    const ownLink = fragmentIn(text);
    const readAll = () => read("Pasted text", new Blob([text]));
    if (!ownLink) {
      readAll();
      return;
    }
    reading.run("Reading", async (engine) => {
      // A collection may only mention a link.
      const rest = new TextEncoder().encode(text.replace(ownLink, ""));
      const hasPuzzle = await engine.call("open", { settings: {} }, { input: rest }).then(
        () => true,
        (error: unknown) => {
          if (error instanceof Refusal) return false;
          throw error;
        },
      );
      if (hasPuzzle) readAll();
      else await openDocument(await fromFragment(ownLink));
    });
  }

  function readFiles([first, ...others]: File[]): void {
    if (!first) return;
    show();
    read(first.name, first);
    if (others.length > 0) notify("files", `One file is opened at a time, so only ${first.name} was read.`);
  }

  function take(data: DataTransfer | null): void {
    const text = data?.getData("text/plain");
    if (text) readText(text);
    else readFiles([...(data?.files ?? [])]);
  }

  onClick("show-open", () => {
    show(true);
    // On a phone this would raise the keyboard over the examples.
    if (matchMedia("(pointer: coarse)").matches) return;
    input.focus();
  });
  onSubmit(form, () => readText(input.value));
  onClick("choose-file", () => file.click());
  file.onchange = () => {
    readFiles([...(file.files ?? [])]);
    file.value = "";
  };
  addEventListener("paste", (event) => {
    if (takesText(event.target)) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 && takesText(event.target)) return;
    event.preventDefault();
    if (files.length > 0) readFiles(files);
    else take(event.dataTransfer);
  });
  dialog.addEventListener("close", () => {
    if (!dialog.open) for (const task of [reading, making]) task.cancel();
  });

  for (const [name, text] of Object.entries(EXAMPLES)) {
    byId("examples").append(element("button", { onclick: () => read(name, new Blob([text]), {}) }, name));
  }
  onSubmit(newForm, () => {
    const [variant, difficulty] = [field(newForm, "variant"), field(newForm, "difficulty")];
    const request = {
      seed: Math.floor(Math.random() * 2 ** 53),
      size: Number(field(newForm, "size")),
      variant,
      difficulty,
    };
    making.run("Generating", async (engine) => {
      const text = await engine.call("generate", { ...request, symmetry: variant ? undefined : "rotate180" });
      await openDocument({ kind: "sudoku", text, alphabet: "digits" }, "play");
    });
  });
  for (const [id, isTypedIn] of Object.entries({ "type-in": true, "set-own": false })) {
    onClick(id, () =>
      making.run("Opening", async (engine) => {
        const document = await engine.call("blank", { size: Number(field(newForm, "size")) });
        openWork({ ...freshWork(await engine.call("view", { document })), isTypedIn }, "set");
      }),
    );
  }
}

function settingsOf(form: HTMLFormElement): Settings {
  const [kind, size, alphabet, from, column, ignore] = ["kind", "size", "alphabet", "from", "column", "ignore"].map(
    (name) => field(form, name),
  );
  return { kind, size: size ? Number(size) : undefined, alphabet, from, column, ignore: ignore?.split(/\s*,\s*/) };
}

function warn([first, ...others]: Problem[]): void {
  if (first)
    notify(
      "input",
      problemText(first) + (others.length > 0 ? ` (and ${counted(others.length, "further warning")})` : ""),
    );
}
