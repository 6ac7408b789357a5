import { Check, ShieldCheck } from "lucide-react";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { Badge, type Tone } from "../ui/Badge";
import { day, inSentence, moment, words } from "../ui/words";
import styles from "./card.module.css";
import { isInForce, stageNamed, type Proposal } from "./model";
import { actingName, ACTIONS } from "./wording";

const SET_ASIDE: Partial<Record<Proposal["status"], Tone>> = {
  escalated: "red",
  deferred: "amber",
  evidence_requested: "amber",
};
const LATEST = 5;

/** Proposed, then accepted, and written only once its stage is approved. */
export function StatusBadge({ proposal }: { proposal: Proposal }) {
  const { status, stage } = proposal;
  const written = stageNamed(useCase(), stage)?.status === "approved";
  if (status === "awaiting_review")
    return (
      <Badge tone="blue" proposed>
        Proposed
      </Badge>
    );
  if (!isInForce(proposal))
    return (
      <Badge tone={SET_ASIDE[status]} proposed={status in SET_ASIDE}>
        {words(status)}
      </Badge>
    );
  if (written)
    return (
      <Badge tone="green" icon={ShieldCheck} title="Its stage is approved">
        Written
      </Badge>
    );
  return (
    <Badge
      tone={status === "modified" ? "purple" : "green"}
      icon={Check}
      title="It is written when the stage is approved"
    >
      {words(status)}
    </Badge>
  );
}

export function Decisions({ proposal, all }: { proposal: Proposal; all?: boolean }) {
  const { decisions } = proposal;
  if (!decisions.length) return null;
  return (
    <ol className={styles.decisions} aria-label="Decisions">
      {!all && decisions.length > LATEST && (
        <li className="muted">Earlier Decisions are under Provenance.</li>
      )}
      {decisions.slice(all ? 0 : -LATEST).map((decision) => (
        <li key={decision.decision_id}>
          <DecisionLine decision={decision} />
        </li>
      ))}
    </ol>
  );
}

export function DecisionLine({ decision }: { decision: Schema<"DecisionView"> }) {
  const { action, actor_kind, grouped, required_role, escalation_type, due_at, rationale } =
    decision;
  const terms = [
    required_role && `to a ${inSentence(required_role)}`,
    escalation_type && escalation_type !== "other" && words(escalation_type),
    decision.blocking && "blocks the stage",
    due_at && `due ${day(due_at)}`,
    moment(decision.recorded_at),
  ];
  return (
    <>
      <strong>{ACTIONS[action].done}</strong> by{" "}
      {actor_kind === "policy" ? "the automation policy" : actingName(decision)}
      {grouped && actor_kind !== "policy" && ", in a group"}
      <span className="muted"> · {terms.filter(Boolean).join(" · ")}</span>
      {rationale && <p className={styles.said}>{rationale}</p>}
    </>
  );
}
