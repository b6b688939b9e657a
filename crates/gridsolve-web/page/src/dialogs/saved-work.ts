// The list of saved work, in the Open dialog.

import { byId, counted, download, element, linkButton } from "../dom";
import { resume } from "../keep/autosave";
import type { Saved } from "../keep/saved";
import * as store from "../keep/store";
import type { Work } from "../session";

const UNREADABLE = { newer: "Saved by a newer version of this page", damaged: "Damaged" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showSavedWork(open: (work: Work) => void): void {
  const item = (stored: store.Stored) => {
    const { id, text, content } = stored;
    const name = typeof content === "string" ? UNREADABLE[content] : content.name;
    const remove = () => {
      if (!confirm(`Delete “${name}”? This cannot be undone.`)) return;
      store.remove(id);
      showSavedWork(open);
    };
    const reopen = async () => {
      const work = await resume(store.get(id));
      if (work) open(work);
      else byId("open", HTMLDialogElement).close();
    };
    const parts =
      typeof content === "string"
        ? [
            element("span", {}, name),
            linkButton("Download", () => download(`gridsolve-${id}.json`, text, "application/json")),
          ]
        : [
            element(
              "span",
              {},
              linkButton(name, () => void reopen()),
              " ",
              element("span", { className: "quiet" }, details(content)),
            ),
          ];
    return element("li", {}, ...parts, linkButton("Delete", remove, `Delete ${name}`));
  };
  const all = store.list();
  byId("saved-work").hidden = all.length === 0;
  byId("saved").replaceChildren(...all.map(item));
}

function details({ isDraft, isTypedIn, entries, savedAt }: Saved): string {
  const digits = entries.filter(Boolean).length;
  const parts = [
    isDraft && (isTypedIn ? "typed in" : "set by you"),
    digits > 0 ? `${counted(digits, "digit")} entered` : !isDraft && "pencil marks",
    !Number.isNaN(new Date(savedAt).getTime()) && WHEN.format(savedAt),
  ];
  return parts.filter(Boolean).join(", ");
}
