import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";

export type Source = Schema<"SourceView"> & { capture: Schema<"CaptureView"> };

export const sourceUrl = (caseId: string) => `/pp/ingest-cases/${caseId}/source`;
export const isPdf = (capture: Schema<"CaptureView">) => capture.media_type === "application/pdf";
export const hasPages = (capture: Schema<"CaptureView">) =>
  isPdf(capture) || capture.media_type.startsWith("image/");
export const isShown = (view: Schema<"SourceView">): view is Source =>
  !view.withheld && !!view.capture;

export function sourceQuery(caseId: string) {
  const params = { path: { case_id: caseId } };
  return queryOptions({
    queryKey: ["case", caseId, "source"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/source/view", { params })),
  });
}

export const useSource = (caseId: string) => useQuery(sourceQuery(caseId));

/** The nodes on a page. There are none until the case has an AST. */
export function useNodesOn({ case_id, reading, has_ast }: Source, pdf_page: number) {
  const params = { path: { case_id }, query: { pdf_page } };
  return useQuery({
    queryKey: ["fixed", case_id, reading, "nodes on", pdf_page],
    queryFn: ({ signal }) => reply(api.GET("/pp/ingest-cases/{case_id}/nodes", { params, signal })),
    enabled: has_ast,
    gcTime: 30_000,
  }).data?.nodes;
}

export function useBlocks({ case_id, reading }: Source) {
  const params = { path: { case_id } };
  return useQuery({
    queryKey: ["fixed", case_id, reading, "source blocks"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/source/blocks", { params })),
    placeholderData: (earlier, query) => (query?.queryKey[1] === case_id ? earlier : undefined),
  });
}
