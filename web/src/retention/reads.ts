import { useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";
import { useCaseView } from "../case/context";

export type Hold = Schema<"HoldView">;
export type PurgeRequest = Schema<"PurgeRequestView">;
export type Tombstone = Schema<"TombstoneView">;

export const GROUNDS: Record<Schema<"Ground">, string> = {
  retention_ended: "End of retention",
  rights_lapsed: "End of the right of storage",
  requested: "On request",
};

export function useRetention() {
  const { case_id } = useCaseView();
  return useQuery({
    queryKey: ["case", case_id, "retention"],
    queryFn: () =>
      reply(api.GET("/pp/ingest-cases/{case_id}/retention", { params: { path: { case_id } } })),
  });
}
