import type { Schema } from "../api/client";
import type { Proposal } from "../review/model";
import { inSentence, words } from "../ui/words";

export const agentName = (agent: Schema<"Agent">): string =>
  `${agent.split("_").map(words).join(" ")} Agent`;

export const AUTHORITY_CLASSES: Record<Schema<"AuthorityClass">, string> = {
  legislation: "A law, regulation or other act of a public authority.",
  standard: "Requirements from a standard-setter.",
  official_guidance: "An authority’s reading of its rules.",
  contract: "It binds its parties.",
  attestation: "A certificate or declaration of fact.",
  internal_policy: "An organisation’s own rules.",
  research: "Findings that others can check.",
  informative: "It claims no authority.",
};

const REVIEWS: Record<Schema<"ReviewRequirement">, string> = {
  authority: "An exercise of authority, decided alone",
  individual: "Decided alone",
  verification: "Verified alone or in a group",
  by_exception: "Accepted in a group, or by a policy that lists it",
};

export const isPrompted = ({ prompt_profile }: Proposal) =>
  prompt_profile !== null && prompt_profile !== "none";

/** What a proposal keeps of its making. A person's has only the review. */
export function making(proposal: Proposal): Record<string, string | null> {
  const { agent_profile: profile, model, model_version: version } = proposal;
  return {
    "Agent Profile": profile && `${profile} ${proposal.agent_version}`,
    Model: model && `${model === "rules" ? "Rules" : model}, version ${version}`,
    "Prompt Profile": isPrompted(proposal) ? proposal.prompt_profile : profile && "None",
    Limitations: proposal.limitations,
    Review: `${REVIEWS[proposal.review_requirement]}: ${inSentence(proposal.required_role)}, class ${proposal.automation_class}`,
  };
}
