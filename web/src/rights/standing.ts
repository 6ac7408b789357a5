import { useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useSession } from "../session/session";

export type Standing = Schema<"RightsStanding">;

export function useStanding() {
  const { case_id } = useCase().case;
  return useQuery({
    queryKey: ["case", case_id, "rights-standing"],
    queryFn: () =>
      reply(
        api.GET("/pp/ingest-cases/{case_id}/rights-standing", { params: { path: { case_id } } }),
      ),
  });
}

/** Another case can change a document's versions. */
export function useVersions() {
  const document_id = useCase().case.document_id ?? "";
  return useQuery({
    queryKey: ["board", "versions", document_id],
    enabled: document_id !== "",
    queryFn: () =>
      reply(
        api.GET("/pp/knowledge-documents/{document_id}/versions", {
          params: { path: { document_id } },
        }),
      ),
  });
}

export function useRightsAuthority(): boolean {
  const { holds } = useSession();
  return holds("rights_curator") || holds("knowledge_governance_approver");
}
