// Loading the WebAssembly, and calling it.

import instantiate, { __wbg_reset_state, packageCall } from "../wasm/gridsolve.js";
import { type ErrorCode, GridsolveError, type Limits } from "./types.js";

const DEFAULT_TIMEOUT_MS = 60_000;

export interface Problem {
  code: ErrorCode;
  message: string;
  line: number | null;
}

/** The little of Node that is used. An import of `node:fs` would trouble bundlers. */
interface NodeProcess {
  getBuiltinModule?(name: "node:fs"): { readFileSync(file: URL): BufferSource };
}

let isReady = false;

/**
 * Loads the WebAssembly. Await it once, before any other call.
 *
 * @param source Where `gridsolve/gridsolve.wasm` is, or its bytes, if it is not beside the package's script.
 */
export async function init(source?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  if (isReady) return;
  source ??= new URL("../wasm/gridsolve_bg.wasm", import.meta.url);
  if (source instanceof URL && source.protocol === "file:") {
    const { process } = globalThis as { process?: NodeProcess };
    source = process?.getBuiltinModule?.("node:fs").readFileSync(source) ?? source;
  }
  await instantiate({ module_or_path: source });
  isReady = true;
}

export function toError({ code, message, line }: Problem): GridsolveError {
  return new GridsolveError(code, message, line);
}

/** NaN would become `null`, and so an option's default. */
function refuseWhatJsonLacks(key: string, value: unknown): unknown {
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)))
    throw new GridsolveError("argument", `${key} must be a finite number`);
  return value;
}

export function call(request: object, limits: Limits = {}, input: Uint8Array = new Uint8Array()): unknown {
  if (!isReady) throw new GridsolveError("argument", "await init() before any other call");
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = limits;
  if (typeof timeoutMs !== "number" || !(timeoutMs >= 0))
    throw new GridsolveError("argument", "timeoutMs must be a number from 0");
  const json = JSON.stringify(request, refuseWhatJsonLacks);
  let text: string;
  try {
    text = packageCall(json, input, timeoutMs);
  } catch (trap) {
    __wbg_reset_state();
    throw new GridsolveError("internal", `the solver crashed or ran out of memory (${String(trap)})`);
  }
  const reply = JSON.parse(text) as { value?: unknown; problem?: Problem };
  if (reply.problem) throw toError(reply.problem);
  return reply.value;
}
