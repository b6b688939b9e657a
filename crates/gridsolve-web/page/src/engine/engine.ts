// Calls into Rust, by way of a worker.

import wasmUrl from "../../../npm/wasm/gridsolve_bg.wasm?url";
import type { Calls, Problem, Reply, Request } from "./calls";
// An inline worker falls under the page's content security policy, and restarts without the network.
import EngineWorker from "./worker?worker&inline";

/** The command's default. */
const TIMEOUT_MS = 60_000;

/** Rust's reason for having no answer. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export class Cancelled extends Error {}

interface Waiting {
  request: Omit<Request, "module">;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

let compiled: WebAssembly.Module | undefined;

/** Fetches and compiles the WebAssembly, once for all engines. */
export async function loadEngines(): Promise<void> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${response.url} is missing (${response.status})`);
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  compiled = await (canStream
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()));
}

/** One worker, started when it is first needed. It answers calls in order. */
export class Engine {
  #worker: Worker | undefined;
  #waiting: Waiting[] = [];

  call<Name extends keyof Calls>(
    name: Name,
    args: Parameters<Calls[Name]>[0],
    { input = new Uint8Array(), timeoutMs = TIMEOUT_MS }: { input?: Uint8Array; timeoutMs?: number } = {},
  ): Promise<ReturnType<Calls[Name]>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ request: { name, args, input, timeoutMs }, resolve, reject });
      if (this.#waiting.length === 1) this.#sendNext();
    });
  }

  /** Rejects every open call. A static site cannot share a flag with a worker, so a busy one is ended. */
  cancel(): void {
    if (this.#waiting.length > 0) this.#endWorker();
    for (const call of this.#waiting.splice(0)) call.reject(new Cancelled());
  }

  #sendNext(): void {
    const next = this.#waiting[0];
    if (!next) return;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ ...next.request, module: compiled });
  }

  #startWorker(): Worker {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = (event) => this.#receive({ crash: event.message || "its worker did not start" });
    return worker;
  }

  #endWorker(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }

  #receive(reply: Reply): void {
    const call = this.#waiting.shift();
    if ("crash" in reply) {
      // A trap leaves memory in an unknown state, so the next call gets a new worker.
      this.#endWorker();
      call?.reject(new Error(`The solver crashed or ran out of memory (${reply.crash}). Your work is intact.`));
    } else if ("problem" in reply) {
      call?.reject(new Refusal(reply.problem));
    } else {
      call?.resolve(reply.value);
    }
    this.#sendNext();
  }
}

/** For what needs no search, such as drawing and editing, so that typing never waits for one. */
export const quick = new Engine();
