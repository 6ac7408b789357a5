import { useLayoutEffect } from "react";
import type { Schema } from "../api/client";
import seal from "./seal.svg";

const SHADES = { "--accent": "text", "--accent-fill": "fill", "--accent-soft": "soft" } as const;

/** Dresses the page in a scope's theme. The server has made the shades readable. */
export function useAppearance(appearance?: Schema<"Appearance">): void {
  useLayoutEffect(() => {
    const { name, palette, logo_url } = appearance ?? {};
    document.title = name ?? "Pergamum";
    document.querySelector("link[rel=icon]")?.setAttribute("href", logo_url ?? seal);
    for (const [property, shade] of Object.entries(SHADES)) {
      const colour = palette && `light-dark(${palette.light[shade]}, ${palette.dark[shade]})`;
      document.documentElement.style.setProperty(property, colour ?? null);
    }
  }, [appearance]);
}
