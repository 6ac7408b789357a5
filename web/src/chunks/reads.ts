import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { api, reply } from "../api/client";
import { useCase } from "../case/context";
import { windowAt } from "../representation/windows";
import { EXCEPTIONS, type Cut, type Plan, type State } from "./wording";

export type Filter = "all" | "exceptions" | State;
export const WINDOW = 40;

interface View {
  filter: Filter;
  /** The proposal that is shown, if not the first on offer for the searched plan. */
  offer?: string;
  /** Where the chosen chunk begins, as several can share a node. */
  chosen?: Cut;
}

// The review pane chooses too, so this is kept outside the tab.
const useViews = create<Record<string, View>>(() => ({}));
const WHOLE: View = { filter: "all" };

export const useView = (caseId: string): View => useViews((views) => views[caseId] ?? WHOLE);
export const setView = (caseId: string, view: Partial<View>): void =>
  useViews.setState((views) => ({ [caseId]: { ...WHOLE, ...views[caseId], ...view } }));

export function usePlans(enabled = true) {
  const { case_id } = useCase().case;
  const params = { path: { case_id } };
  return useQuery({
    queryKey: ["case", case_id, "chunks", "plans"],
    enabled,
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/chunk-plans", { params })),
  });
}

/** Without a proposal, the plan that is searched. */
export function usePlan(proposal_id?: string, enabled = true) {
  const { case_id, chunk_plan_id: searched } = useCase().case;
  const listed = usePlans(enabled && Boolean(proposal_id && searched));
  const own = listed.data?.plans.find(({ offers }) =>
    offers.some((one) => one.proposal_id === proposal_id),
  );
  const isUnknown = proposal_id && !own && (listed.isPending || listed.isFetching);
  const chunk_plan_id = isUnknown ? undefined : (own?.chunk_plan_id ?? searched);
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
  range: { start?: number; position?: number; start_char?: number; count: number },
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

export const chunksAround = (plan: Plan, filter: Filter, index: number) =>
  windowAt(
    {
      key: keyOf(plan, filter),
      size: WINDOW,
      read: (range, signal) => readChunks(plan, filter, range, signal),
    },
    index,
  );

/** Where the chunk with this place, or else the next, stands in the filtered list. */
export const indexAt = (plan: Plan, filter: Filter, cut: Cut) => ({
  queryKey: [...keyOf(plan, filter), "index", cut.position, cut.start_char],
  queryFn: async () => (await readChunks(plan, filter, { ...cut, count: 0 })).start,
});
