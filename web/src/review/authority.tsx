import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { RoleNeeded } from "../session/RoleNeeded";
import { useSession } from "../session/session";
import { actorName, inSentence } from "../ui/words";

/** Who may do something: a holder of any of `roles` who is not `barred`. */
export interface Demand {
  roles: Schema<"Role">[];
  barred?: readonly string[];
  /** It is no part of the task, so a delegation does not lend it. */
  inPerson?: boolean;
}

export const GOVERNANCE = "knowledge_governance_approver";

export const REVIEWERS: Schema<"Role">[] = [
  "knowledge_curator",
  "rights_curator",
  "document_curator",
  "retrieval_curator",
  "domain_curator",
  "regulatory_architect",
  GOVERNANCE,
];

/** Gives what stops the signed-in actor from meeting a demand, and in the demo who could. */
export function useAuthority() {
  const [{ me, standIn, actAs }, bench] = [useSession(), useCase()];
  return ({ roles, barred = [], inPerson }: Demand) => {
    const holds = (role: Schema<"Role">) =>
      me.roles.includes(role) || (!inPerson && !!bench.acting_for && role === bench.role);
    const [first] = roles;
    if (!first || (roles.some(holds) && !barred.includes(me.name))) return null;
    const other = standIn(first, barred);
    return {
      reason: `Takes ${roles.some(holds) ? "another" : "a"} ${inSentence(first)}`,
      switch: other
        ? { label: `Switch to ${actorName(other).toLowerCase()}`, run: () => actAs(other) }
        : undefined,
    };
  };
}

/** Nothing, for an actor who meets the demand. */
export function Needs({ demand }: { demand: Demand }) {
  const lack = useAuthority()(demand);
  const [role] = demand.roles;
  if (!lack || !role) return null;
  return (
    <RoleNeeded role={role} except={demand.barred}>
      {lack.reason}.
    </RoleNeeded>
  );
}
