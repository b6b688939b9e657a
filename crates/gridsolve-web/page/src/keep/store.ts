// Saved work in the browser's local storage, a key for each puzzle.

import { type Saved, fromText } from "./saved";

const PREFIX = "gridsolve:work:";

export interface Stored {
  id: string;
  text: string;
  content: Saved | "newer" | "damaged";
}

/** What storage would not take. It lasts as long as the tab. */
const unsaved = new Map<string, string>();
/** The text that this tab last read or wrote for each id. Anything else there is not its to replace. */
const known = new Map<string, string>();

/** Storage may be blocked, and then even looking at it throws. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function get(id: string): Stored | undefined {
  const text = unsaved.get(id) ?? attempt((storage) => storage.getItem(PREFIX + id));
  return typeof text === "string" ? { id, text, content: fromText(text) } : undefined;
}

/** The latest first, and what cannot be read last. */
export function list(): Stored[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  const ids = new Set([...keys.flatMap((key) => idOf(key) ?? []), ...unsaved.keys()]);
  const time = ({ content }: Stored) => (typeof content === "string" ? 0 : content.savedAt);
  return [...ids].flatMap((id) => get(id) ?? []).sort((a, b) => time(b) - time(a));
}

export function idOf(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

/** Notes that this tab now shows `stored`, and so may replace it. */
export function claim({ id, text }: Stored): void {
  known.set(id, text);
}

/** Whether writing to `id` would lose nothing that this tab has not seen. */
export function isOurs(id: string): boolean {
  const text = get(id)?.text;
  return text === undefined || text === known.get(id);
}

export function put(id: string, text: string): void {
  known.set(id, text);
  unsaved.set(id, text);
  // There may be room by now for what was refused before.
  for (const [waiting, content] of unsaved) {
    attempt((storage) => {
      storage.setItem(PREFIX + waiting, content);
      unsaved.delete(waiting);
    });
  }
}

export function remove(id: string): void {
  unsaved.delete(id);
  attempt((storage) => storage.removeItem(PREFIX + id));
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}
