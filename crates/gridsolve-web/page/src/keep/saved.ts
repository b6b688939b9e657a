// One piece of work as it is stored. docs/web.md states the format; every later release must read it.

import type { Document, Progress } from "../engine/calls";
import { quick } from "../engine/engine";
import { type Work, nameOf } from "../session";

const VERSION = 1;

export interface Saved extends Progress {
  version: typeof VERSION;
  /** In milliseconds since 1970. */
  savedAt: number;
  name: string;
  document: Document;
  isDraft: boolean;
  isTypedIn: boolean;
}

export function isKind(word: unknown): word is Document["kind"] {
  return word === "sudoku" || word === "tudoku" || word === "queen";
}

export function isSameDocument(a: Document, b: Document): boolean {
  return a.kind === b.kind && a.text === b.text && a.alphabet === b.alphabet;
}

export function toText({ view, isDraft, isTypedIn, entries, marks }: Work): string {
  const { document } = view;
  const saved: Saved = {
    version: VERSION,
    savedAt: Date.now(),
    name: nameOf(view),
    document,
    isDraft,
    isTypedIn,
    entries,
    marks,
  };
  return JSON.stringify(saved);
}

/** The work in `text`, or why it cannot be read. */
export function fromText(text: string): Saved | "newer" | "damaged" {
  let fields: Record<string, unknown>;
  try {
    fields = fieldsOf(JSON.parse(text));
  } catch {
    return "damaged";
  }
  const { version, savedAt, name, isDraft, isTypedIn = false, entries, marks } = fields;
  if (typeof version === "number" && version > VERSION) return "newer";
  const { kind, text: puzzle, alphabet } = fieldsOf(fields.document);
  if (version !== VERSION || typeof savedAt !== "number" || typeof name !== "string") return "damaged";
  if (!isKind(kind) || typeof puzzle !== "string" || typeof alphabet !== "string") return "damaged";
  if (typeof isDraft !== "boolean" || typeof isTypedIn !== "boolean") return "damaged";
  if (!isNumbers(entries) || !Array.isArray(marks) || !marks.every(isNumbers)) return "damaged";
  const size = Math.sqrt(entries.length);
  const fits = entries.every((digit) => digit <= size) && marks.flat().every((digit) => digit >= 1 && digit <= size);
  if (!fits || marks.length !== entries.length) return "damaged";
  return { version, savedAt, name, document: { kind, text: puzzle, alphabet }, isDraft, isTypedIn, entries, marks };
}

/** Throws if the puzzle cannot be read, or the progress is for another. */
export async function toWork(id: string, { document, isDraft, isTypedIn, entries, marks }: Saved): Promise<Work> {
  const view = await quick.call("view", { document });
  const givens = view.sudoku?.givens ?? [];
  if (givens.length !== entries.length || givens.some((given, cell) => given && entries[cell])) {
    throw new Error("Its digits do not fit its puzzle.");
  }
  return { id, view, isDraft, isTypedIn, entries, marks };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

function isNumbers(value: unknown): value is number[] {
  return Array.isArray(value) && value.every((number) => Number.isInteger(number) && number >= 0);
}
