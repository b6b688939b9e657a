// Keeps the address and the browser's history in step with what is open.

import { firstExample } from "../examples";
import { errorText, notify, withdraw } from "../messages";
import { MODES, type Mode, type Session, type Work, isBeingSet } from "../session";
import { fromFragment, toFragment } from "./address";
import { resume, workOn } from "./autosave";
import * as store from "./store";

/** What an entry of the history holds besides its address. By `id` it finds a draft that was edited since. */
interface Entry {
  id?: string;
  mode?: Mode;
}

export interface Arrival {
  work: Work;
  mode: Mode;
  /** Whether the address could not be read. It is then left as it is. */
  isUnread: boolean;
}

/** What the address names; or else the latest work; or else an example. */
export async function arrive(): Promise<Arrival> {
  const entry = (history.state ?? {}) as Entry;
  let [work, isUnread] = [await resume(store.get(entry.id ?? "")), false];
  try {
    if (!work && location.hash) work = await workOn(await fromFragment(location.hash));
    withdraw("address");
  } catch (error) {
    notify("address", `The address names no puzzle that can be opened. ${errorText(error)}`);
    isUnread = true;
  }
  work ??= (await resume(store.list()[0])) ?? (await workOn(firstExample));
  const usual =
    work.view.document.kind === "sudoku" ? (isBeingSet(work) && !location.hash ? "set" : "play") : "understand";
  return { work, mode: MODES.find((mode) => mode === entry.mode) ?? usual, isUnread };
}

export function followHistory(session: Session, first: Arrival): void {
  /** What the current entry stands for, as far as it has been asked to. */
  let shown = { ...first, isWritten: false };
  let writing = Promise.resolve();
  let navigations = 0;
  let isNavigating = false;

  session.subscribe(() => {
    const { work, mode } = session;
    if (isNavigating || (shown.isUnread && work === shown.work)) return;
    const isNewEntry = shown.isUnread || work.id !== shown.work.id;
    if (shown.isWritten && !isNewEntry && work.view === shown.work.view && mode === shown.mode) return;
    shown = { work, mode, isUnread: false, isWritten: true };
    const navigation = navigations;
    writing = writing
      .then(async () => {
        const fragment = await toFragment(work.view.document);
        if (navigation !== navigations) return;
        const method = isNewEntry && fragment !== location.hash ? "pushState" : "replaceState";
        history[method]({ id: work.id, mode } satisfies Entry, "", fragment);
      })
      .catch((error: unknown) => notify("history", `The address is out of date; use Share. ${errorText(error)}`));
  });

  addEventListener("popstate", () => {
    const navigation = (navigations += 1);
    isNavigating = true;
    void arrive().then((arrival) => {
      if (navigation !== navigations) return;
      isNavigating = false;
      const { work, mode } = arrival.isUnread ? session : arrival;
      shown = { ...arrival, work, mode, isWritten: false };
      if (!arrival.isUnread) session.open(work, mode);
    });
  });
}
