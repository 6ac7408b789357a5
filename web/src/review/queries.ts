import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { api, everyItem, reply } from "../api/client";
import { PAGED } from "../api/queries";
import type { paths } from "../api/schema";
import { useCaseView } from "../case/context";

const PROPOSALS = "/pp/ingest-cases/{case_id}/proposals";
const PAGE = 25;
type Filter = NonNullable<paths[typeof PROPOSALS]["get"]["parameters"]["query"]>;

/** The `params` of a call about the open case. */
export const useCasePath = () => ({ path: { case_id: useCaseView().case_id } });

export function useProposals(filter: Filter, enabled = true) {
  const { path } = useCasePath();
  const query = useInfiniteQuery({
    queryKey: ["case", path.case_id, "review", "proposals", filter],
    queryFn: ({ pageParam: cursor }) =>
      reply(
        api.GET(PROPOSALS, {
          params: { path, query: { ...filter, cursor, limit: PAGE, brief: true } },
        }),
      ),
    ...PAGED,
    enabled,
  });
  return { query, items: (enabled && query.data?.pages.flatMap((page) => page.items)) || [] };
}

export type Paged = ReturnType<typeof useProposals>;

export const readProposal = (proposal_id: string) =>
  reply(api.GET("/pp/proposals/{proposal_id}", { params: { path: { proposal_id } } }));

export function useProposal(id: string | undefined) {
  return useQuery({
    queryKey: ["case", useCaseView().case_id, "review", "proposal", id],
    queryFn: () => readProposal(id ?? ""),
    enabled: !!id,
    gcTime: 0,
  });
}

export function useReceipts() {
  const { path } = useCasePath();
  return useQuery({
    queryKey: ["case", path.case_id, "review", "receipts"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/ingest-cases/{case_id}/receipts", { params: { path, query: { cursor } } }),
      ),
    placeholderData: keepPreviousData,
  });
}

export function useKnownSources() {
  const params = useCasePath();
  return useQuery({
    queryKey: ["board", "known-sources", params.path.case_id],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/known-sources", { params })),
  });
}
