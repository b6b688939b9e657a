import { linkButton } from "../dom";
import { errorElement } from "../messages";
import { Cancelled, Engine } from "./engine";

/** Work that may take long, one piece at a time. It shows that it is busy, a way to stop, and any error. */
export class Task {
  readonly #engine = new Engine();
  readonly #status: HTMLElement;
  #runs = 0;

  constructor(status: HTMLElement) {
    this.#status = status;
    status.role = "status";
  }

  /** Cancels what is running, and starts `work`. `doing` is as in `Solving`. */
  run(doing: string, work: (engine: Engine) => Promise<void>): void {
    this.cancel();
    const run = this.#runs;
    const stop = () => {
      this.cancel();
      this.#show(
        false,
        "Stopped.",
        linkButton("Try again", () => this.run(doing, work)),
      );
    };
    this.#show(true, `${doing}…`, linkButton("Stop", stop));
    work(this.#engine).then(
      () => {
        if (run === this.#runs) this.#show(false);
      },
      (error: unknown) => {
        if (run === this.#runs && !(error instanceof Cancelled)) this.#show(false, errorElement(error));
      },
    );
  }

  cancel(): void {
    this.#runs += 1;
    this.#engine.cancel();
    this.#show(false);
  }

  #show(isBusy: boolean, ...content: (Node | string)[]): void {
    const hadFocus = this.#status.contains(document.activeElement);
    this.#status.ariaBusy = String(isBusy);
    this.#status.replaceChildren(...content);
    if (hadFocus) this.#status.querySelector("button")?.focus();
  }
}
