// A puzzle in the part of the address after `#`, which no server sees. docs/web.md states the format.

import type { Document } from "../engine/calls";
import { isKind } from "./saved";

const VERSION = 1;
/** As for a SudokuPad link. No puzzle needs more, and a few kilobytes could expand to gigabytes. */
const MOST_BYTES = 4_000_000;

export async function toFragment({ kind, text, alphabet }: Document): Promise<string> {
  const fields = new URLSearchParams({ v: String(VERSION) });
  if (kind !== "sudoku") fields.set("k", kind);
  if (alphabet !== "digits") fields.set("a", alphabet);
  // A chat program takes a dot at the end of a link for a full stop.
  if (/^[.1-9]{81}$/.test(text)) fields.set("p", text.replaceAll(".", "0"));
  else fields.set("z", await compress(text));
  return `#${fields.toString()}`;
}

/** The fragment of the only link to this page in `text`, without a full stop or bracket after it. */
export function fragmentIn(text: string): string | undefined {
  const [only, ...others] = text.match(/#v=\d+&\S+/g) ?? [];
  return others.length > 0 ? undefined : only?.replace(/(&z=[\w-]+|&p=\d{81})[.,;:!?)>"']+$/, "$1");
}

/** Throws an error that says why, if `fragment` holds no puzzle. */
export async function fromFragment(fragment: string): Promise<Document> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = Number(fields.get("v"));
  if (version > VERSION)
    throw new Error(`The link is of version ${version}, and this page reads only version ${VERSION}.`);
  const [kind, packed] = [fields.get("k") ?? "sudoku", fields.get("z")];
  const text = packed === null ? fields.get("p") : await expand(packed).catch(() => null);
  if (version !== VERSION || !isKind(kind) || text === null) throw new Error("The link is damaged or cut short.");
  return { kind, text, alphabet: fields.get("a") ?? "digits" };
}

async function compress(text: string): Promise<string> {
  const stream = new Response(text).body?.pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function expand(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MOST_BYTES) throw new Error("too long");
      output.enqueue(chunk);
    },
  });
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream?.pipeThrough(limit)).text();
}
