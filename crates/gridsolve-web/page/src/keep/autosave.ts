// Saves every change, finds saved work again, and keeps two tabs from losing each other's.

import { counted } from "../dom";
import type { Document } from "../engine/calls";
import { quick } from "../engine/engine";
import { errorText, notify, withdraw } from "../messages";
import { type Session, type Work, freshWork, hasProgress } from "../session";
import { isSameDocument, toText, toWork } from "./saved";
import * as store from "./store";

/** Work that is in storage as it stands. Looking at it is no change. */
const unchanged = new WeakSet<Work>();

/** The work that is stored, if it can be read. If not, that is reported. */
export async function resume(stored: store.Stored | undefined): Promise<Work | undefined> {
  if (!stored || typeof stored.content === "string") return undefined;
  try {
    const work = await toWork(stored.id, stored.content);
    store.claim(stored);
    unchanged.add(work);
    return work;
  } catch (error) {
    notify(
      "resume",
      `Your saved “${stored.content.name}” cannot be opened, and was left as it is. ${errorText(error)}`,
    );
    return undefined;
  }
}

/** The latest work on `document`, or else a fresh start. */
export async function workOn(document: Document): Promise<Work> {
  const view = await quick.call("view", { document });
  const stored = store
    .list()
    .find(({ content }) => typeof content !== "string" && isSameDocument(content.document, view.document));
  return (await resume(stored)) ?? freshWork(view);
}

export function autosave(session: Session): void {
  reportUnreadable();
  let last = session.work;
  let isFollowing = false;
  session.subscribe(() => {
    const isFirstSight = unchanged.delete(session.work);
    if (session.work !== last && !isFirstSight && !isFollowing) save(session);
    last = session.work;
  });
  addEventListener("storage", ({ key }) => {
    void changeIn(store.idOf(key), session).then((change) => {
      if (!change) return;
      isFollowing = true;
      session.change(change);
      isFollowing = false;
    });
  });
  addEventListener("beforeunload", (event) => {
    if (store.hasUnsaved()) event.preventDefault();
  });
}

function save(session: Session): void {
  const isWorthKeeping = session.work.isDraft || hasProgress(session.work);
  if (!store.isOurs(session.work.id)) {
    session.branch();
    notify(
      "branch",
      "This puzzle's saved work was changed elsewhere. Both versions are kept: see Your work, under Open.",
    );
  }
  if (isWorthKeeping) store.put(session.work.id, toText(session.work));
  else store.remove(session.work.id);
  if (store.hasUnsaved()) {
    notify("unsaved", "This browser's storage is full or blocked, so your work lasts only as long as this tab.");
  } else {
    withdraw("unsaved");
  }
}

/** What another tab has saved under `id`, if that is the work that this tab shows. */
async function changeIn(id: string | undefined, session: Session): Promise<Work | undefined> {
  const [stored, mine] = [id === undefined ? undefined : store.get(id), session.work];
  if (!stored || typeof stored.content === "string") return undefined;
  const isSamePuzzle = isSameDocument(stored.content.document, mine.view.document);
  if (stored.id !== mine.id && !(isSamePuzzle && !store.get(mine.id))) return undefined;
  const theirs = await toWork(stored.id, stored.content).catch(() => undefined);
  if (session.work !== mine) return changeIn(id, session);
  if (!theirs || store.isOurs(stored.id)) return undefined;
  store.claim(stored);
  return isSamePuzzle ? { ...theirs, view: mine.view } : theirs;
}

function reportUnreadable(): void {
  const causes = { newer: "from a newer version of this page", damaged: "damaged" };
  for (const [content, cause] of Object.entries(causes)) {
    const count = store.list().filter((stored) => stored.content === content).length;
    if (count === 0) continue;
    const subject = `${counted(count, "saved puzzle")} ${count === 1 ? "is" : "are"}`;
    notify(content, `${subject} ${cause}. Nothing was overwritten: see Your work, under Open.`);
  }
}
