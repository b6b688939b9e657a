// Shows the picture that Rust draws.

import { byId, element } from "../dom";
import type { Drawn, Scene, View } from "../engine/calls";
import { quick } from "../engine/engine";
import { errorElement } from "../messages";
import type { Cells } from "./cells";

/** Pixels to a unit of the picture. A 4×4 would be comical at the size of a 9×9. */
const LARGEST_SCALE = 3;

/** More would freeze the page, and be too small to read. A 25×25 full of pencil marks has fewer. */
const MOST_LABELS = 20_000;

const dark = matchMedia("(prefers-color-scheme: dark)");

export class Board {
  readonly #cells: Cells;
  #wanted: { view: View; scene: Scene } | undefined;
  #isDrawing = false;
  /** Called after each drawing that is still up to date. */
  onDrawn: (drawn: Drawn, scene: Scene) => void = () => undefined;

  constructor(cells: Cells) {
    this.#cells = cells;
    dark.addEventListener("change", () => {
      if (this.#wanted) this.show(this.#wanted.view, this.#wanted.scene);
    });
  }

  /** If scenes come faster than they are drawn, those in between are skipped. */
  show(view: View, scene: Scene): void {
    this.#wanted = { view, scene };
    if (!this.#isDrawing) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#isDrawing = true;
    byId("board").ariaBusy = "true";
    for (let shown; this.#wanted && shown !== this.#wanted;) {
      const { view, scene } = (shown = this.#wanted);
      try {
        const theme = dark.matches ? "dark" : "light";
        const drawn = await quick.call("draw", {
          document: view.document,
          overlay: scene.overlay,
          moves: scene.moves ?? 0,
          theme,
        });
        showPicture(drawn.picture);
        showKey(drawn.key);
        this.#cells.show(view.sudoku, scene.overlay, drawn.conflicts);
        if (shown === this.#wanted) this.onDrawn(drawn, scene);
      } catch (error) {
        byId("picture").replaceChildren(errorElement(error));
        byId("picture").ariaHidden = "false";
        this.#cells.show(view.sudoku, scene.overlay, []);
      }
    }
    this.#isDrawing = false;
    byId("board").ariaBusy = "false";
  }
}

/** Rust escapes a setter's text, and the content security policy would stop a script even so. */
function showPicture({ svg, aspect, cells }: Drawn["picture"]): void {
  if (svg.split("<text", MOST_LABELS + 1).length > MOST_LABELS) {
    throw new Error("This board is too detailed to show here. Share downloads it as SVG.");
  }
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (!(picture instanceof SVGSVGElement)) throw new Error("The board cannot be drawn.");
  byId("picture").replaceChildren(picture);
  byId("board").style.setProperty("--widest", `${LARGEST_SCALE * picture.viewBox.baseVal.width}px`);
  byId("picture").ariaHidden = "true";
  byId("board").style.setProperty("--aspect", String(aspect));
  const [left, top, width, height] = cells.map((fraction) => `${100 * fraction}%`);
  Object.assign(byId("cells").style, { left, top, width, height });
}

function showKey(key: Drawn["key"]): void {
  const entry = ({ words, colour }: Drawn["key"][number]) => {
    if (colour === null) return element("li", {}, words);
    const swatch = element("i");
    swatch.style.background = colour;
    return element("li", {}, swatch, words);
  };
  byId("key").replaceChildren(...key.map(entry));
}
