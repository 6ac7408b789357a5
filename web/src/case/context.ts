import { createContext, use } from "react";
import type { Schema } from "../api/client";

export const CaseContext = createContext<Schema<"Workbench"> | null>(null);

/** The open case and its current stage. */
export function useCase(): Schema<"Workbench"> {
  const bench = use(CaseContext);
  if (!bench) throw new Error("useCase needs a CasePage above it.");
  return bench;
}
