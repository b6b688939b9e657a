// A frame's words, beside its picture on the board.

import { element } from "../dom";
import type { Frame, Scene } from "../engine/calls";

export class FrameCard {
  readonly #words = element("div", { ariaLive: "polite" });
  readonly #chain = element("div", { className: "chain quiet" });
  readonly #draw: (scene: Scene) => void;

  constructor(card: HTMLElement, draw: (scene: Scene) => void) {
    this.#draw = draw;
    card.prepend(this.#chain, this.#words);
    this.clear();
  }

  clear(): void {
    this.#words.replaceChildren();
    this.#chain.hidden = true;
  }

  /** Shows words, and leaves the board alone. */
  say(title: string, text: string, level: string | null = null): void {
    const body = element("div", { className: "words" }, ...text.split("\n").map(line));
    this.#words.replaceChildren(element("h2", {}, title, element("span", {}, level ?? "")), body);
    this.#chain.hidden = true;
  }

  show(frame: Frame): void {
    this.say(frame.title, frame.text, frame.level);
    this.#draw(frame);
    if (frame.overlay.chain.length > 0) this.#showChain(frame);
  }

  /** A long chain is easier to follow when it is drawn a link at a time. */
  #showChain({ overlay }: Frame): void {
    const links = String(overlay.chain.length);
    const slider = element("input", { type: "range", min: "1", max: links, value: links });
    slider.oninput = () => {
      const part = { ...overlay, chain: overlay.chain.slice(0, slider.valueAsNumber), placed: null, removed: [] };
      this.#draw({ overlay: slider.value === links ? overlay : part });
    };
    const legend = Object.entries({ holds: "is true", fails: "is false", removed: "is removed" });
    this.#chain.replaceChildren(
      element("label", {}, "Follow the chain", slider),
      element(
        "ul",
        { className: "legend", ariaHidden: "true" },
        ...legend.map(([className, text]) => element("li", { className }, text)),
      ),
    );
    this.#chain.hidden = false;
  }
}

/** A nested argument is indented, with a bar for each level: `    | Forcing chain: …`. */
function line(text: string): HTMLElement {
  const words = text.replace(/^[ |]*/, "");
  const shown = element("p", { className: words === text ? "" : "inner" }, words);
  shown.style.setProperty("--indent", String(text.length - words.length));
  return shown;
}
