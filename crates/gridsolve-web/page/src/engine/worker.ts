// Runs the WebAssembly off the page's thread.

import { initSync, packageCall, pageCall } from "../../../npm/wasm/gridsolve.js";
import { PACKAGE_CALLS, type Reply, type Request } from "./calls";

function answer({ module, name, args, input, timeoutMs }: Request): Reply {
  try {
    initSync({ module });
    const call = PACKAGE_CALLS.includes(name) ? packageCall : pageCall;
    return JSON.parse(call(JSON.stringify({ [name]: args }), input, timeoutMs)) as Reply;
  } catch (trap) {
    return { crash: String(trap) };
  }
}

onmessage = ({ data }: MessageEvent<Request>) => postMessage(answer(data));
