import { defineConfig } from "vite";

export default defineConfig({
  root: "page",
  // Relative addresses let the site work from any folder of any host.
  base: "./",
  build: { outDir: "../../../target/web", emptyOutDir: true, modulePreload: false },
});
