// The npm package as its users get it: from the tarball, in a project of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "vite";
import { WORKSPACE, newContext, serve } from "./browser.js";

const web = join(WORKSPACE, "crates/gridsolve-web");
const project = mkdtempSync(join(tmpdir(), "gridsolve-game-"));
after(() => rmSync(project, { recursive: true }));

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** The tarball has the workspace's version, or is not found. */
const version = /^version = "(.*)"/m.exec(readFileSync(join(WORKSPACE, "Cargo.toml"), "utf8"))?.[1] ?? "";
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", "--no-fund", join(WORKSPACE, `target/npm/gridsolve-${version}.tgz`));

/** Writes a page that solves a puzzle with the package, which it imports as `specifier`. */
function writePage(specifier: string): void {
  const script = `import { init, solve } from "${specifier}";
    await init();
    document.body.append(solve("1.....2..3.....4").solution.join(""));`;
  writeFileSync(join(project, "index.html"), `<!doctype html><body><script type="module">${script}</script>`);
}

async function expectSolution(folder: string): Promise<void> {
  const context = await newContext();
  const page = await context.newPage();
  await page.goto(await serve(folder));
  await page.getByText("1243342143122134").waitFor();
  await context.close();
}

test("every call is typed, and works in Node", () => {
  copyFileSync(join(web, "e2e/game/calls.ts"), join(project, "calls.ts"));
  const tsc = join(web, "node_modules/typescript/bin/tsc");
  run("node", tsc, "--strict", "--target", "es2023", "--module", "nodenext", "calls.ts");
  run("node", "calls.js");
});

test("the README's example runs", () => {
  const readme = readFileSync(join(project, "node_modules/gridsolve/README.md"), "utf8");
  writeFileSync(join(project, "readme.js"), /```js\n(.*?)```/s.exec(readme)?.[1] ?? "");
  assert.match(run("node", "readme.js"), /Look at /);
});

test("only the entry point and the WebAssembly can be imported", () => {
  const script = 'import("gridsolve/wasm/gridsolve.js").catch((error) => console.log(error.code))';
  assert.equal(run("node", "--eval", script).trim(), "ERR_PACKAGE_PATH_NOT_EXPORTED");
});

test("it works as a plain browser module", async () => {
  writePage("./node_modules/gridsolve/dist/index.js");
  await expectSolution(project);
});

test("it works through a bundler", async () => {
  writePage("gridsolve");
  await build({ root: project, base: "./", configFile: false, logLevel: "warn" });
  await expectSolution(join(project, "dist"));
});
