import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const FOLDERS = ["cmaps", "iccs", "standard_fonts", "wasm"];
// The engine that would run a PDF's scripts is left out.
const SCRIPTING = /quickjs/i;

/** A Vite plugin that bundles the files which pdf.js asks for by name. */
export function pdfjsFiles(): Plugin {
  const manifest = createRequire(import.meta.url).resolve("pdfjs-dist/package.json");
  const bundled = `assets/pdfjs-${JSON.parse(readFileSync(manifest, "utf8")).version}`;
  return {
    name: "pdfjs-files",
    config: (_, { command }) => {
      const base = command === "build" ? bundled : "node_modules/pdfjs-dist";
      return { define: { "import.meta.env.PDFJS_FILES": JSON.stringify(`/${base}`) } };
    },
    generateBundle() {
      for (const folder of FOLDERS) {
        const path = join(dirname(manifest), folder);
        for (const name of readdirSync(path).filter((name) => !SCRIPTING.test(name))) {
          const source = readFileSync(join(path, name));
          this.emitFile({ type: "asset", fileName: `${bundled}/${folder}/${name}`, source });
        }
      }
    },
  };
}
