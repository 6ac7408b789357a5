import type { Schema } from "../api/client";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { actorName, moment, words } from "../ui/words";

type View = Schema<"CaseView">;

function history(view: View) {
  const deeds = [
    { recorded_at: view.created_at, actor: view.submitted_by, deed: "opened the case", reason: "" },
    ...view.stages.flatMap(({ name, approvals = [] }) =>
      approvals.map((one) => ({ ...one, deed: `approved ${words(name)}`, reason: "" })),
    ),
    ...view.reworks.map((one) => ({ ...one, deed: `returned it to ${words(one.to_stage)}` })),
    ...view.closures.map((one) => ({ ...one, deed: `closed it as ${one.status}` })),
  ];
  return deeds.sort((one, other) => Date.parse(one.recorded_at) - Date.parse(other.recorded_at));
}

export function CaseDetails({ view, onClose }: { view: View; onClose: () => void }) {
  return (
    <Dialog title={`About ${view.case_id}`} size="wide" onClose={onClose}>
      <DialogBody>
        <div className="stack" tabIndex={0}>
          <Facts
            rows={{
              Profile: `${words(view.profile)} (${view.profile_id} ${view.profile_version})`,
              Purpose: view.intended_purpose.map(words).join(", "),
              Confidentiality: words(view.confidentiality),
              Risk: `${words(view.risk_level)}, because ${view.risk_reason}`,
              Scope:
                [view.scope.tenant, view.scope.operator].filter(Boolean).join(" under ") ||
                words(view.scope.kind),
              File: view.source_artifact?.filename,
              "Published at": view.source_url,
              "Source Object": view.source_object_id,
              Document: view.document_id,
              Admission: view.admission_id,
              "Decided one by one": view.review_items,
              Workflow: <code>{view.workflow_id}</code>,
            }}
          />
          <h3 className="overline">History</h3>
          <ol>
            {history(view).map(({ recorded_at, actor, deed, reason }, index) => (
              <li key={index}>
                <time className="muted">{moment(recorded_at)}</time> · {actorName(actor)} {deed}
                {reason && `: ${reason}`}
              </li>
            ))}
          </ol>
        </div>
      </DialogBody>
    </Dialog>
  );
}
