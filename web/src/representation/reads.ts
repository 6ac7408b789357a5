import { keepPreviousData, useQueries, useQuery } from "@tanstack/react-query";
import { api, reply, type Schema } from "../api/client";
import { queries } from "../api/queries";
import { Refusal } from "../api/refusal";
import { useCase } from "../case/context";
import { useMe } from "../session/session";

export type Node = Schema<"PlacedNode">;
export type Outline = Schema<"OutlineView">;

const PAGE = 100;

export async function unlessMissing<Body>(call: Promise<{ data?: Body }>): Promise<Body | null> {
  try {
    return await reply(call);
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return null;
    throw error;
  }
}

/** Dragging a scroll bar passes many windows, and each read of one would be audited. */
export async function unlessPassing(signal: AbortSignal, page: number): Promise<void> {
  if (page > 0) await new Promise((resolve) => setTimeout(resolve, 40));
  signal.throwIfAborted();
}

/** The start of a key for what changes only with the AST, its approval or its reader. */
export function useAstKey() {
  const { case_id, ast_version, current_stage, case_status, fragments } = useCase().case;
  const state = [ast_version, current_stage, case_status === "active", fragments, useMe().name];
  return { path: { case_id }, key: ["fixed", case_id, ...state] };
}

/** Null while the case has no AST. */
export function useOutline() {
  const { path, key } = useAstKey();
  const exists = Boolean(useCase().case.ast_version);
  return useQuery({
    queryKey: [...key, "outline"],
    queryFn: async () =>
      exists
        ? unlessMissing(api.GET("/pp/ingest-cases/{case_id}/outline", { params: { path } }))
        : null,
    placeholderData: keepPreviousData,
  });
}

const pageKey = (caseId: string, version: number, page: number) =>
  ["fixed", caseId, "nodes", version, page] as const;

/** The nodes from `first` to `last`, once all are there. */
export function useNodes(version: number, first: number, last: number) {
  const { case_id } = useCase().case;
  const from = Math.floor(first / PAGE);
  const pages = useQueries({
    queries: Array.from({ length: Math.floor(last / PAGE) - from + 1 }, (_, offset) => ({
      queryKey: pageKey(case_id, version, from + offset),
      queryFn: async ({ signal }: { signal: AbortSignal }) => {
        await unlessPassing(signal, from + offset);
        const params = { path: { case_id }, query: { start: (from + offset) * PAGE, count: PAGE } };
        return reply(api.GET("/pp/ingest-cases/{case_id}/nodes", { params, signal }));
      },
    })),
  });
  const nodes = pages.every((page) => page.data)
    ? pages.flatMap((page) => page.data?.nodes ?? []).slice(first % PAGE, last - from * PAGE + 1)
    : undefined;
  return { nodes, failed: pages.find((page) => page.error) };
}

export const loadedNode = (caseId: string, version: number, position: number): Node | undefined =>
  queries.getQueryData<Schema<"NodeWindow">>(pageKey(caseId, version, Math.floor(position / PAGE)))
    ?.nodes[position % PAGE];

/** The index of the last of the ascending `positions` that is not after `position`. */
export const indexAt = (positions: readonly number[], position: number): number =>
  Math.max(
    positions.findLastIndex((one) => one <= position),
    0,
  );

export const lineOf = (node: Node): string =>
  [node.identifier.source_label, node.content.text].filter(Boolean).join(" ");
