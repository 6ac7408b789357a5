import { createContext } from "react";
import { api, everyItem, ifMatch, reply, type Schema } from "../../api/client";
import { isStale } from "../../api/refusal";
import { lineOf, unlessMissing, type Node } from "../reads";

export const OPERATIONS = {
  correct: { name: "Correct", title: "Correct the text", keys: "c" },
  retype: { name: "Retype", title: "Change the type, label or class", keys: "t" },
  reparent: { name: "Move", title: "Move under another parent", keys: "m" },
  split: { name: "Split", title: "Split in two", keys: "s" },
  join: { name: "Join", title: "Join with what follows", keys: "Shift+j" },
} as const;
export type Operation = keyof typeof OPERATIONS;
export type Terms = Omit<Schema<"EditAst">, "operation" | "node_id" | "rationale">;

/** How many nodes after the edited one are looked at, to find the one that a join takes in. */
export const FOLLOWERS = 30;

/** A node, and those after it, as they were at the version of the case that was `seen`. */
export interface Sight {
  node: Node;
  after: Node[];
  seen: number;
}
export type Draft = Sight & { operation: Operation };

export const BeginEdit = createContext<(draft: Draft) => void>(() => undefined);

export const isInGrid = (node: Node): boolean =>
  node.node_type === "table_row" || node.node_type === "table_cell";

export function isPossible(operation: Operation, node: Node): boolean {
  if (node.node_type === "page_break") return false;
  if (operation === "correct" || operation === "retype") return true;
  if (isInGrid(node) || !node.parent_id) return false;
  return operation !== "split" || /\S\s+\S/.test(node.content.text ?? "");
}

export function joined({ node, after }: Sight): Node | undefined {
  const beyond = after.findIndex((one) => one.depth < node.depth);
  return after
    .slice(0, beyond < 0 ? undefined : beyond)
    .filter((one) => !["page_break", "preamble"].includes(one.node_type))
    .find((one) => (one.node_type === "footnote") === (node.node_type === "footnote"));
}

/** Someone else changed the node first. Without `theirs`, it is gone. */
export class Collided extends Error {
  constructor(
    readonly theirs: Sight | null,
    readonly rival: string | undefined,
  ) {
    super("Someone changed this while you were working.");
  }
}

/** Makes the edit. If the case has moved on but left these nodes alone, it is sent again. */
export async function save(caseId: string, base: Sight, body: Schema<"EditAst">): Promise<void> {
  const params = { path: { case_id: caseId } };
  for (let seen = base.seen, tries = 1; ; tries++) {
    try {
      await api.POST("/pp/ingest-cases/{case_id}/edits", { params, body, headers: ifMatch(seen) });
      return;
    } catch (error) {
      if (!isStale(error) || tries === 5) throw error;
    }
    const now = await look(caseId, body.node_id);
    if (!now || basis(now, body.operation) !== basis(base, body.operation))
      throw new Collided(now, await lastEditor(caseId, body.node_id));
    seen = now.seen;
  }
}

function basis(sight: Sight, operation: Schema<"EditKind">): string {
  const { content_digest, semantic_role, parent_id } = sight.node;
  const next = operation === "join" && joined(sight);
  return JSON.stringify([content_digest, semantic_role, parent_id, next && lineOf(next)]);
}

async function look(case_id: string, node_id: string): Promise<Sight | null> {
  const path = { case_id };
  // The version comes first, so that it is never newer than the nodes.
  const { version } = await reply(api.GET("/pp/ingest-cases/{case_id}", { params: { path } }));
  const place = await unlessMissing(
    api.GET("/pp/ingest-cases/{case_id}/place", { params: { path, query: { node_id } } }),
  );
  if (!place) return null;
  const query = { start: place.first, count: FOLLOWERS + 1 };
  const found = api.GET("/pp/ingest-cases/{case_id}/nodes", { params: { path, query } });
  const [node, ...after] = (await reply(found)).nodes;
  return node ? { node, after, seen: version } : null;
}

export const readEdits = (case_id: string) =>
  everyItem((cursor) =>
    api.GET("/pp/ingest-cases/{case_id}/edits", {
      params: { path: { case_id }, query: { cursor, limit: 1000 } },
    }),
  );

async function lastEditor(caseId: string, nodeId: string): Promise<string | undefined> {
  const edits = await readEdits(caseId);
  return edits.findLast((edit) => edit.revision?.node_ids.includes(nodeId))?.actor;
}
