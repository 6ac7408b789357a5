import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { isStale } from "../api/refusal";
import { toast, toastError } from "../ui/toasts";
import { count } from "../ui/words";
import { addressOf, readChunks } from "./reads";
import { amount, endOf, EXCEPTIONS, isBefore, isInForce, startOf } from "./wording";
import type { Action, Chunk, Cut, Plan } from "./wording";

/** The chunks as the curator saw them when they began. */
export interface Subject {
  chunk: Chunk;
  next?: Chunk;
}

export interface Terms extends Pick<Schema<"OverrideChunk">, "content_class" | "purpose"> {
  cut?: Cut;
  rationale: string;
  max_tokens?: number;
}

export const isOnBoundary = (action: string) => action === "merge" || action === "move_boundary";

const CHUNK = "/pp/chunk-plans/{plan_id}/chunks/{node}";

export function decide(plan: Plan, action: Action, { chunk, next }: Subject, terms: Terms) {
  const { path, query } = addressOf(plan);
  const to = {
    params: {
      path: { ...path, node: chunk.first },
      query: { ...query, start_char: chunk.start_char },
    },
    headers: ifMatch(chunk.version),
  };
  const { rationale, max_tokens, cut, ...change } = terms;
  switch (action) {
    case "approve":
      return reply(api.POST(`${CHUNK}/approve`, { ...to, body: {} }));
    case "reject":
      return reply(api.POST(`${CHUNK}/reject`, { ...to, body: { rationale } }));
    case "reprocess": {
      const body = { rationale, max_tokens };
      return reply(api.POST(`${CHUNK}/request-reprocessing`, { ...to, body }));
    }
    default: {
      const body = {
        ...change,
        at: cut?.position,
        at_char: cut?.start_char ?? 0,
        operation: action,
        rationale,
        next_version: next?.version,
      };
      return reply(api.POST(`${CHUNK}/override`, { ...to, body }));
    }
  }
}

/** What stands now where the subject stood. */
export async function standingAt(plan: Plan, { chunk, next }: Subject): Promise<Chunk[]> {
  const { chunks } = await readChunks(plan, "all", { ...startOf(chunk), count: 6 });
  return chunks.filter((one) => isBefore(startOf(one), endOf(next ?? chunk)));
}

export function announceAcceptance(plan: Plan): void {
  if (isInForce(plan)) toast("Every chunk is sealed, and the plan is accepted.");
}

export function useBulkApproval() {
  const send = (plan: Plan, version: number) =>
    reply(
      api.POST("/pp/chunk-plans/{plan_id}/approve-low-risk", {
        params: addressOf(plan),
        headers: ifMatch(version),
      }),
    );
  return useWrite(
    (plan: Plan) =>
      send(plan, plan.version).catch(async (error: unknown) => {
        if (!isStale(error)) throw error;
        // Others' seals and rejections only leave less to take. Their overrides need a look.
        const now = (await readChunks(plan, "all", { count: 0 })).plan;
        if (amount(now, "overridden") > amount(plan, "overridden"))
          throw new Error("Someone has just changed a chunk. Look at it, then approve again.");
        return send(plan, now.version);
      }),
    {
      onError: toastError,
      onSuccess: (plan) => {
        const left = amount(plan, ...EXCEPTIONS, "not_evaluated");
        if (left) toast(`Sealed the low-risk chunks. ${count(left, "chunk")} left to review.`);
        announceAcceptance(plan);
      },
    },
  );
}

export const useAcceptance = () =>
  useWrite(
    ({ proposal_id, version }: Plan) =>
      api.POST("/pp/proposals/{proposal_id}/accept", {
        params: { path: { proposal_id } },
        headers: ifMatch(version),
        body: {},
      }),
    { onError: toastError, onSuccess: () => toast("The plan is accepted.") },
  );
