import { api, ifMatch, reply, type Schema } from "../api/client";
import { isStale } from "../api/refusal";
import type { Action, Proposal } from "./model";
import { readProposal } from "./queries";

/** All that a form can say. Each action takes its own part. */
export type Terms = Schema<"Escalate"> & Schema<"Modify">;

function post(proposal: Proposal, action: Action, terms: Terms) {
  const { rationale, due_at, evidence, value, ...escalation } = terms;
  const call = {
    params: { path: { proposal_id: proposal.proposal_id } },
    headers: ifMatch(proposal.version),
  };
  const setAside = { ...call, body: { rationale, due_at } };
  switch (action) {
    case "accept":
      return api.POST("/pp/proposals/{proposal_id}/accept", {
        ...call,
        body: { rationale: rationale || null },
      });
    case "modify":
      return api.POST("/pp/proposals/{proposal_id}/modify", {
        ...call,
        body: { rationale, value, evidence },
      });
    case "reject":
      return api.POST("/pp/proposals/{proposal_id}/reject", { ...call, body: { rationale } });
    case "escalate":
      return api.POST("/pp/proposals/{proposal_id}/escalate", {
        ...call,
        body: { ...escalation, rationale, due_at, evidence },
      });
    case "defer":
      return api.POST("/pp/proposals/{proposal_id}/defer", setAside);
    case "request_evidence":
      return api.POST("/pp/proposals/{proposal_id}/request-evidence", setAside);
    case "request_reprocessing":
      return api.POST("/pp/proposals/{proposal_id}/request-reprocessing", setAside);
  }
}

export const termsFor = (proposal: Proposal): Terms => ({
  rationale: "",
  value: proposal.value,
  required_role: "knowledge_governance_approver",
  blocking: true,
});

/** Whether someone decided it between two readings. Added evidence alone is no collision. */
export const collides = (seen: Proposal, now: Proposal): boolean =>
  now.version > seen.version &&
  (now.decisions.length !== seen.decisions.length ||
    (now.status !== seen.status && now.status !== "awaiting_review"));

export async function decide(
  seen: Proposal,
  action: Action,
  terms = termsFor(seen),
): Promise<Proposal> {
  try {
    return await reply(post(seen, action, terms));
  } catch (error) {
    if (!isStale(error)) throw error;
    const now = await readProposal(seen.proposal_id);
    if (collides(seen, now)) throw error;
    return reply(post(now, action, terms));
  }
}
