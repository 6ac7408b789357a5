import { Badge } from "../ui/Badge";
import { CaseLink } from "../ui/CaseLink";
import { Notice } from "../ui/Notice";
import { actorName } from "../ui/words";
import type { Proposal } from "./model";

const verdict = ({ carried, value_digest, proposed_digest }: Proposal) =>
  carried?.action === "reject"
    ? "Rejected"
    : value_digest === proposed_digest
      ? "Accepted"
      : "Modified";

export function CarriedBadge({ proposal }: { proposal: Proposal }) {
  return <Badge>{verdict(proposal)} before</Badge>;
}

/** What was decided about the same words in the version before. */
export function Carried({ proposal }: { proposal: Proposal }) {
  if (!proposal.carried) return null;
  const { actor, earlier_case, decision, rationale } = proposal.carried;
  return (
    <Notice tone="blue">
      {verdict(proposal)} by {actorName(actor)} in <CaseLink id={earlier_case} /> ({decision}).{" "}
      {rationale && <q>{rationale}</q>}
    </Notice>
  );
}
