import { useEffect, useState } from "react";
import type { Schema } from "../../api/client";
import { useWrite } from "../../api/queries";
import { isStale } from "../../api/refusal";
import { useCase } from "../../case/context";
import { useDraftKey } from "../../session/session";
import { FormDialog } from "../../ui/Dialog";
import { Field, options } from "../../ui/Field";
import { Needs, REVIEWERS, useAuthority } from "../authority";
import { collides, decide, termsFor, type Terms } from "../decide";
import { useDesk } from "../desk";
import { barredFrom, isInForce, type Action, type Proposal } from "../model";
import { useProposal } from "../queries";
import styles from "../review.module.css";
import { Editor } from "../values/Editor";
import { ACTIONS, fieldName, summary } from "../wording";
import { DueDate, EvidenceFields, Reason } from "./fields";
import { StaleDecision } from "./StaleDecision";

const EFFECTS: Partial<Record<Action, string>> = {
  reject: "The value is left out. A required field then needs another.",
  escalate: "Only the Role that you name can then decide it.",
  defer:
    "It stays undecided and is left out. The stage can pass without it, unless it is required.",
  request_evidence: "The stage waits until someone adds evidence, or the proposal is decided.",
  request_reprocessing:
    "The whole stage runs again. Its Decisions expire, and are offered again where the result is the same.",
};

const ESCALATIONS: Schema<"EscalationType">[] = [
  "other",
  "rights_uncertainty",
  "source_identity_conflict",
  "extraction_conflict",
  "structural_anomaly",
  "chunk_anomaly",
  "semantic_conflict",
  "hecate_failure",
  "tenant_scope_conflict",
];

// A Rights form is long, and its curator may close it to read the source.
const unsent = new Map<string, Terms>();

/** A value that must state its own basis needs no second reason. */
function basisOf(value: unknown): string | undefined {
  const { basis, permission_basis } = (value ?? {}) as Record<string, string | null>;
  return basis ?? permission_basis ?? undefined;
}

/** `proposal` is as its curator saw it. Another's Decision shows as soon as it arrives. */
export function DecisionForm({
  proposal,
  action,
  draft,
}: {
  proposal: Proposal;
  action: Action;
  draft?: unknown;
}) {
  const [bench, desk] = [useCase(), useDesk()];
  const rights = action === "modify" && proposal.field === "rights_record";
  const name = useDraftKey(`${proposal.proposal_id} ${proposal.version}`);
  const [terms, setTerms] = useState<Terms>(
    (rights && unsent.get(name)) || { ...termsFor(proposal), value: draft ?? proposal.value },
  );
  const set = (part: Partial<Terms>) => setTerms((before) => ({ ...before, ...part }));
  useEffect(() => void (rights && unsent.set(name, terms)), [rights, name, terms]);
  const basis = action === "modify" ? basisOf(terms.value) : undefined;
  const isAsProposed = (seen: Proposal) =>
    action === "modify" &&
    !isInForce(seen) &&
    !terms.evidence?.length &&
    JSON.stringify(terms.value) === JSON.stringify(seen.value);
  const write = useWrite(
    (seen: Proposal) =>
      isAsProposed(seen)
        ? decide(seen, "accept", terms)
        : decide(seen, action, { ...terms, rationale: terms.rationale || basis || "" }),
    {
      onSuccess: desk.moveOn,
    },
  );
  const now = useProposal(proposal.proposal_id).data ?? proposal;
  const collided = collides(proposal, now) && !write.isPending && !write.isSuccess;
  const demand = { roles: [now.required_role], barred: barredFrom(bench, proposal, action) };
  const lack = useAuthority()(demand);
  const { field } = proposal;
  return (
    <FormDialog
      title={rights ? "Rights Record" : `${ACTIONS[action].verb}: ${fieldName(field)}`}
      size={rights ? "sheet" : "narrow"}
      action={action === "modify" ? "Save and accept" : ACTIONS[action].verb}
      danger={action === "reject"}
      busy={write.isPending}
      disabled={collided || !!lack}
      error={collided && isStale(write.error) ? null : write.error}
      onSubmit={() => write.mutate(proposal)}
      onClose={desk.close}
    >
      {collided && (
        <StaleDecision
          now={now}
          action={action}
          terms={terms}
          onUseMine={lack ? undefined : () => write.mutate(now)}
        />
      )}
      <Needs demand={demand} />
      {action === "modify" ? (
        <Editor
          field={field}
          value={terms.value}
          proposal={now}
          onChange={(value) => set({ value })}
        />
      ) : (
        <div>
          <p className={styles.subject}>{summary(field, proposal.value)}</p>
          <p className="muted">{EFFECTS[action]}</p>
        </div>
      )}
      <Reason
        optional={action === "accept" || !!basis || isAsProposed(proposal)}
        value={terms.rationale}
        onChange={(rationale) => set({ rationale })}
      />
      {action === "escalate" && (
        <>
          <div className={styles.pair}>
            <Field label="To the Role">
              <select
                value={terms.required_role}
                onChange={({ target }) => set({ required_role: target.value as Schema<"Role"> })}
              >
                {options(REVIEWERS)}
              </select>
            </Field>
            <Field label="Type">
              <select
                onChange={({ target }) =>
                  set({ escalation_type: target.value as Schema<"EscalationType"> })
                }
              >
                {options(ESCALATIONS)}
              </select>
            </Field>
          </div>
          <label className="row">
            <input
              type="checkbox"
              checked={terms.blocking}
              onChange={({ target }) => set({ blocking: target.checked })}
            />
            Block the stage until it is decided
          </label>
        </>
      )}
      {!["accept", "modify", "reject"].includes(action) && (
        <DueDate onChange={(due_at) => set({ due_at })} />
      )}
      {["modify", "escalate"].includes(action) && (
        <EvidenceFields
          optional
          value={terms.evidence ?? []}
          onChange={(evidence) => set({ evidence })}
        />
      )}
    </FormDialog>
  );
}
