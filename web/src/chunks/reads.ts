import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { api, reply } from "../api/client";
import { useCase } from "../case/context";
import { unlessPassing } from "../representation/reads";
import { EXCEPTIONS, type Plan, type State } from "./wording";

export type Filter = "all" | "exceptions" | State;
export const WINDOW = 40;

interface View {
  filter: Filter;
  /** A rival's proposal, where it and not the first on offer is shown. */
  offer?: string;
}

// The review pane chooses too, so this is kept outside the tab.
const useViews = create<Record<string, View>>(() => ({}));
const WHOLE: View = { filter: "all" };

export const useView = (planId: string): View => useViews((views) => views[planId] ?? WHOLE);
export const setView = (planId: string, view: Partial<View>): void =>
  useViews.setState((views) => ({ [planId]: { ...WHOLE, ...views[planId], ...view } }));

export function usePlan(proposal_id?: string, enabled = true) {
  const { case_id, chunk_plan_id } = useCase().case;
  const params = { path: { plan_id: chunk_plan_id ?? "" }, query: { proposal_id } };
  return useQuery({
    queryKey: ["case", case_id, "chunks", chunk_plan_id, "summary", proposal_id],
    enabled: enabled && Boolean(chunk_plan_id),
    placeholderData: keepPreviousData,
    queryFn: () => reply(api.GET("/pp/chunk-plans/{plan_id}/summary", { params })),
  });
}

export const statesOf = (filter: Filter): State[] =>
  filter === "all" ? [] : filter === "exceptions" ? EXCEPTIONS : [filter];

export const addressOf = (plan: Plan) => ({
  path: { plan_id: plan.chunk_plan_id },
  query: { proposal_id: plan.proposal_id },
});

export function readChunks(
  plan: Plan,
  filter: Filter,
  range: { start?: number; position?: number; count: number },
  signal?: AbortSignal,
) {
  const { path, query } = addressOf(plan);
  const params = { path, query: { ...query, ...range, state: statesOf(filter) } };
  return reply(api.GET("/pp/chunk-plans/{plan_id}/chunks", { params, signal }));
}

const keyOf = (plan: Plan, filter: Filter) => [
  "case",
  plan.case_id,
  "chunks",
  plan.proposal_id,
  filter,
];

/** The window of the filtered list that holds `index`. */
export function windowAt(plan: Plan, filter: Filter, index: number) {
  const page = Math.floor(index / WINDOW);
  return {
    queryKey: [...keyOf(plan, filter), page],
    queryFn: async ({ signal }: { signal: AbortSignal }) => {
      await unlessPassing(signal, page);
      return readChunks(plan, filter, { start: page * WINDOW, count: WINDOW }, signal);
    },
  };
}

/** Where the chunk with this node, or else the next, stands in the filtered list. */
export const indexAt = (plan: Plan, filter: Filter, position: number) => ({
  queryKey: [...keyOf(plan, filter), "index", position],
  queryFn: async () => (await readChunks(plan, filter, { position, count: 0 })).start,
});
