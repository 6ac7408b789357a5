import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { api, everyItem, reply } from "../api/client";
import { useCasePath } from "../review/queries";

/** Just after an entry of the timeline, or at a time. Without either, it is now. */
export interface Moment {
  entry?: number;
  at?: string;
}

export function useTimeline(reads: boolean) {
  const { path } = useCasePath();
  return useInfiniteQuery({
    queryKey: ["case", path.case_id, "timeline", reads],
    queryFn: ({ pageParam: cursor }) =>
      reply(
        api.GET("/pp/ingest-cases/{case_id}/timeline", {
          params: { path, query: { cursor, reads, newest_first: true, limit: 200 } },
        }),
      ),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => (page.next_cursor ? Number(page.next_cursor) : undefined),
  });
}

export function usePastCase(query: Moment) {
  const { path } = useCasePath();
  return useQuery({
    queryKey: ["case", path.case_id, "as-of", query],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/as-of", { params: { path, query } })),
    placeholderData: keepPreviousData,
  });
}

export function useReplays() {
  const { path } = useCasePath();
  return useQuery({
    // A semantic replay is another case, whose changes show here too.
    queryKey: ["board", "replays", path.case_id],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/ingest-cases/{case_id}/replays", { params: { path, query: { cursor } } }),
      ),
  });
}
