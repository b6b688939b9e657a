// Chromium, and a server for the built page. Tests wait for conditions, never for time.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { type BrowserContext, type BrowserContextOptions, chromium } from "playwright-core";
import { App } from "./app.js";

export const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));
export const SITE = join(WORKSPACE, "target/web");
/** Only a test that is failing waits this long. */
const PATIENCE_MS = 120_000;
const TYPES: Record<string, string | undefined> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves `folder` until the tests end. Its address has a path, as on a shared host. */
export async function serve(folder: string): Promise<string> {
  const prefix = "/some/folder/";
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = pathname.startsWith(prefix) ? pathname.slice(prefix.length) || "index.html" : "missing";
    readFile(join(folder, file)).then(
      (content) => response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/plain" }).end(content),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve).unref());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
}

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  assert(found, "install chromium, or set CHROMIUM to its path");
  return found;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
  timeout: PATIENCE_MS,
});
after(() => browser.close());
const address = await serve(SITE);

export async function newContext(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** A test in a new browser profile. It also fails on any uncaught error, breach of policy or outside request. */
export function pageTest(name: string, body: (app: App) => Promise<void>, options: BrowserContextOptions = {}): void {
  test(name, async () => {
    const context = await newContext(options);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().startsWith(address) || request.url().startsWith("blob:") || faults.push(request.url()),
    );
    try {
      await body(new App(await context.newPage(), address));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
