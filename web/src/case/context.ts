import { queryOptions } from "@tanstack/react-query";
import { createContext, use } from "react";
import { api, reply, type Schema } from "../api/client";

export const benchQuery = (case_id: string) =>
  queryOptions({
    queryKey: ["case", case_id, "workbench"],
    queryFn: () =>
      reply(api.GET("/pp/ingest-cases/{case_id}/workbench", { params: { path: { case_id } } })),
  });

export const CaseContext = createContext<Schema<"Workbench"> | null>(null);

export const CaseViewContext = createContext<Schema<"CaseView"> | null>(null);

/** The open case as any member may see it, even one who may not view its source. */
export function useCaseView(): Schema<"CaseView"> {
  const view = use(CaseViewContext);
  if (!view) throw new Error("useCaseView needs a CasePage above it.");
  return view;
}

/** The open case and its current stage. */
export function useCase(): Schema<"Workbench"> {
  const bench = use(CaseContext);
  if (!bench) throw new Error("useCase needs a CasePage above it.");
  return bench;
}
