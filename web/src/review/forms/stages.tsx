import { useState } from "react";
import { api } from "../../api/client";
import { useCase } from "../../case/context";
import { useMe } from "../../session/session";
import { Expiring } from "../../task/Expiring";
import { Facts, Field } from "../../ui/Field";
import { number, words } from "../../ui/words";
import { GOVERNANCE } from "../authority";
import type { Ending } from "../desk";
import { stageNamed } from "../model";
import { CaseDialog } from "./CaseDialog";
import { DueDate, Reason } from "./fields";

export function ApproveForm() {
  const bench = useCase();
  const [comment, setComment] = useState("");
  return (
    <CaseDialog
      title="Approve with a note"
      action="Approve stage"
      demand={{ roles: [bench.role], barred: bench.next_step?.barred }}
      done="Your approval is recorded."
      send={(call) =>
        api.POST("/pp/ingest-cases/{case_id}/advance", { ...call, body: { comment } })
      }
    >
      <Reason label="Note" value={comment} onChange={setComment} />
    </CaseDialog>
  );
}

export function AdmitForm() {
  const { case: one, role, next_step } = useCase();
  const [rationale, setRationale] = useState("");
  const params = { path: { document_id: one.document_id ?? "" } };
  const body = { case_id: one.case_id, rationale: rationale || null };
  return (
    <CaseDialog
      title="Admit the document"
      action="Admit"
      demand={{ roles: [role], barred: next_step?.barred }}
      done="The document is admitted."
      send={({ headers }) =>
        api.POST("/pp/knowledge-documents/{document_id}/admit", { params, headers, body })
      }
    >
      <p>
        Admission makes this version searchable in its scope, and closes the case. It publishes and
        activates nothing.
      </p>
      <Facts
        rows={{
          Fragments: number(one.fragments),
          Chunks: number(one.chunks),
          Assertions: number(one.assertions),
        }}
      />
      <Reason optional value={rationale} onChange={setRationale} />
    </CaseDialog>
  );
}

export function ReturnForm({ stage }: { stage?: string }) {
  const [bench, me] = [useCase(), useMe()];
  const reached = bench.case.stages.filter((one) => one.status);
  const [to_stage, setStage] = useState(stage ?? (reached.at(-2) ?? reached[0])?.name ?? "");
  const [reason, setReason] = useState("");
  const [due_at, setDue] = useState<string | null>(null);
  const imposer = bench.case.case_status === "quarantined" && bench.case.closures.at(-1)?.actor;
  const anothers = imposer && imposer !== "Worker" && imposer !== me.name;
  return (
    <CaseDialog
      title={imposer ? "Lift the quarantine" : "Return for rework"}
      action="Return the case"
      demand={{
        roles: anothers
          ? [GOVERNANCE]
          : [bench.role, stageNamed(bench, to_stage)?.role ?? bench.role, GOVERNANCE],
      }}
      done={`Returned to ${words(to_stage)}.`}
      send={(call) =>
        api.POST("/pp/ingest-cases/{case_id}/return", {
          ...call,
          body: { to_stage, reason, due_at },
        })
      }
    >
      <Field label="Return to">
        <select value={to_stage} onChange={({ target }) => setStage(target.value)}>
          {reached.map(({ name }) => (
            <option key={name} value={name}>
              {words(name)}
            </option>
          ))}
        </select>
      </Field>
      <Expiring caseId={bench.case.case_id} stage={to_stage} />
      <Reason value={reason} onChange={setReason} />
      <DueDate onChange={setDue} />
    </CaseDialog>
  );
}

export const ENDINGS = {
  quarantine: {
    title: "Quarantine the case",
    done: "quarantined",
    effect:
      "Work stops, and only reviewers and the submitter can see the source. A return lifts it.",
  },
  reject: {
    title: "Reject the case",
    done: "rejected",
    effect: "This ends the case for good. Nothing is admitted, and its record stays.",
  },
  cancel: {
    title: "Withdraw the case",
    done: "withdrawn",
    effect: "Its submitter or an operator takes the case back for good. Its record stays.",
  },
};

export function EndForm({ how }: { how: Ending }) {
  const [bench, me] = [useCase(), useMe()];
  const [reason, setReason] = useState("");
  const { title, done, effect } = ENDINGS[how];
  const withdrawers =
    me.name === bench.case.submitted_by
      ? []
      : (["hecate_operator", "platform_administrator"] as const);
  return (
    <CaseDialog
      title={title}
      danger
      demand={{ roles: how === "cancel" ? [...withdrawers] : [bench.role, GOVERNANCE] }}
      done={`The case is ${done}.`}
      send={(call) => api.POST(`/pp/ingest-cases/{case_id}/${how}`, { ...call, body: { reason } })}
    >
      <p>{effect}</p>
      <Reason value={reason} onChange={setReason} />
    </CaseDialog>
  );
}
