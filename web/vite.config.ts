import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { pdfjsFiles } from "./src/source/pdf/files.ts";

export default defineConfig({
  plugins: [react(), pdfjsFiles()],
  build: {
    outDir: "../pergamum/api/bundle",
    emptyOutDir: true,
    // The content security policy allows no inlined fonts or scripts.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licences.txt" },
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    // The theme switch sets `color-scheme`, which only the native light-dark() follows.
    cssTarget: ["chrome123", "firefox125", "safari17.5"],
  },
  server: { proxy: { "/pp": process.env.PERGAMUM_API_URL ?? "http://127.0.0.1:8000" } },
});
