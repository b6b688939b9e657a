// The few ways in which the page touches its document. A string is always text, never markup.

/** The element of index.html with this id. */
export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`index.html has no ${type.name} #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A button that looks like a link. `label` is for screen readers, where many have the same text. */
export function linkButton(text: string, onclick: () => void, label: string | null = null): HTMLButtonElement {
  return element("button", { type: "button", className: "link", ariaLabel: label, onclick }, text);
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

export function onSubmit(form: HTMLFormElement, action: () => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. Its action must do nothing meanwhile. */
export function setAvailable(id: string, isAvailable: boolean): void {
  byId(id).ariaDisabled = String(!isAvailable);
}

/** What a form's field holds, unless that is nothing. */
export function field(form: HTMLFormElement, name: string): string | undefined {
  const value = new FormData(form).get(name);
  return (typeof value === "string" && value.trim()) || undefined;
}

/** Whether keys and pasted text belong to `target`, not to the board. */
export function takesText(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches("textarea, select, input:not([type=radio], [type=checkbox], [type=range])")
  );
}

export function download(name: string, content: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `2 puzzles` */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
