import type { ReactNode } from "react";
import type { Schema } from "../api/client";
import { approversOf, fieldName, summary } from "../review/wording";
import { RightsSummary } from "../rights/RightsSummary";
import { Badge, CaseStatusBadge, type Tone } from "../ui/Badge";
import { Facts } from "../ui/Field";
import { actorName, inSentence, moment, number, shortDigest, words } from "../ui/words";
import styles from "./history.module.css";
import { exactly } from "./times";

type Status = Schema<"ProposalStatus">;
const TONES: Partial<Record<Status, Tone>> = {
  awaiting_review: "blue",
  accepted: "green",
  modified: "purple",
  escalated: "red",
  deferred: "amber",
  evidence_requested: "amber",
};

export function PastCase({ past }: { past: Schema<"PastCase"> }) {
  const fields = past.fields?.filter((one) => one.field !== "rights_record") ?? [];
  return (
    <>
      <Facts
        rows={{
          Moment: `${exactly(past.at)}, after entry ${past.entry}`,
          Status: <CaseStatusBadge status={past.case_status} />,
          Stage: words(past.current_stage),
          "Assigned to": past.assigned_to ? actorName(past.assigned_to) : "Nobody",
          Source: past.capture_digest ? (
            <code>{shortDigest(past.capture_digest)}</code>
          ) : (
            "None yet"
          ),
          Admission: past.admission_id,
        }}
      />
      <Part title="Approvals">
        <Facts
          rows={Object.fromEntries(
            past.stages.map((one) => [
              words(one.name),
              one.status === "approved"
                ? `Approved by ${approversOf(one)}`
                : one.approvals.length
                  ? `Open, with the approval of ${approversOf(one)}`
                  : "Open",
            ]),
          )}
        />
      </Part>
      {fields.length > 0 && (
        <Part title="Fields in force">
          <Facts
            rows={Object.fromEntries(
              fields.map((one) => [
                fieldName(one.field),
                one.withheld ? "Hidden" : summary(one.field, one.value),
              ]),
            )}
          />
        </Part>
      )}
      {past.rights && (
        <Part title={past.rights.in_force ? "Rights" : "Rights, not in force"}>
          <RightsSummary terms={past.rights.terms} />
        </Part>
      )}
      {past.exceptions.length > 0 && (
        <Part title="Exceptions">
          {past.exceptions.map((one) => (
            <p key={one.exception_id}>
              {one.in_force ? <Badge tone="amber">In force</Badge> : <Badge>Ended</Badge>}{" "}
              {words(one.code)}: granted by {actorName(one.granted_by)} until{" "}
              {moment(one.expires_at)}
            </p>
          ))}
        </Part>
      )}
      {past.proposals?.length !== 0 && (
        <Part title="Proposals">
          {past.proposals ? (
            <Tally proposals={past.proposals} />
          ) : (
            <p className="muted">
              Proposals and fields are shown to those who may view the source.
            </p>
          )}
        </Part>
      )}
    </>
  );
}

function Tally({ proposals }: { proposals: Schema<"PastProposal">[] }) {
  const tally = new Map<Schema<"Field">, Map<Status, number>>();
  for (const { field, status } of proposals) {
    const counts = tally.get(field) ?? new Map<Status, number>();
    tally.set(field, counts.set(status, (counts.get(status) ?? 0) + 1));
  }
  const rows = [...tally].map(([field, counts]): [string, ReactNode] => [
    fieldName(field),
    <span className={styles.badges}>
      {[...counts].map(([status, amount]) => (
        <Badge key={status} tone={TONES[status]} proposed={status === "awaiting_review"}>
          {number(amount)} {status === "awaiting_review" ? "proposed" : inSentence(status)}
        </Badge>
      ))}
    </span>,
  ]);
  return <Facts rows={Object.fromEntries(rows)} />;
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.part} aria-label={title}>
      <h4>{title}</h4>
      {children}
    </section>
  );
}
