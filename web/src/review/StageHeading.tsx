import { Check, CircleDashed } from "lucide-react";
import { api, reply } from "../api/client";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { useRetention } from "../retention/reads";
import { Notice } from "../ui/Notice";
import { toastError } from "../ui/toasts";
import { actorName, day, plain, words } from "../ui/words";
import { useDesk } from "./desk";
import { Dossier } from "./Dossier";
import { isClosed, isInForce, isRetired, type FieldName } from "./model";
import { useCasePath } from "./queries";
import styles from "./review.module.css";
import { fieldName } from "./wording";

export function StageHeading() {
  const bench = useCase();
  const { current_stage: stage, stages, reworks } = bench.case;
  const rework = reworks.at(-1);
  if (isClosed(bench)) return <Closed />;
  return (
    <div className={styles.heading}>
      <h2>{words(stage)}</h2>
      {bench.guidance && <p className="muted">{bench.guidance}</p>}
      {rework?.to_stage === stage && (
        <Notice tone="amber">
          <strong>Returned by {actorName(rework.actor)}:</strong> {rework.reason}
        </Notice>
      )}
      <RequiredFields />
      {stage === stages.at(-1)?.name && <Dossier />}
    </div>
  );
}

function RequiredFields() {
  const [bench, desk, { path }, [, setFocus]] = [useCase(), useDesk(), useCasePath(), useFocus()];
  const fields = Object.entries(bench.required_fields) as [FieldName, boolean][];
  if (!fields.length || ["new", "active"].includes(bench.case.case_status)) return null;

  async function show(field: FieldName) {
    const { items } = await reply(
      api.GET("/pp/ingest-cases/{case_id}/proposals", {
        params: { path, query: { field, limit: 1000, brief: true } },
      }),
    );
    const live = items.filter((one) => !isRetired(one) && one.status !== "rejected");
    const proposal =
      live.find(isInForce) ??
      live[0] ??
      (bench.proposable.includes(field) ? undefined : items.at(-1));
    if (!proposal) return desk.open({ name: "propose", field });
    // As a link does, this brings the proposal into view even from a pile that is folded.
    setFocus({ origin: "link", proposalId: proposal.proposal_id });
    desk.goTo(proposal.proposal_id);
  }

  return (
    <div className={styles.required} role="group" aria-label="Required fields">
      <span className="muted">Required</span>
      {fields.map(([field, met]) => (
        <button key={field} data-met={met} onClick={() => void show(field).catch(toastError)}>
          {met ? <Check /> : <CircleDashed />}
          {fieldName(field)}
          <span className="unseen">{met ? ", accepted" : ", not accepted yet"}</span>
        </button>
      ))}
    </div>
  );
}

function Closed() {
  const one = useCase().case;
  const closure = one.closures.at(-1);
  const purged = useRetention().data?.tombstone;
  if (!one.admission_id) {
    return (
      <div className={styles.heading}>
        <h2>{words(one.case_status)}</h2>
        <Notice tone="amber">
          {closure && (
            <strong>
              {actorName(closure.actor)}, {day(closure.recorded_at)}:{" "}
            </strong>
          )}
          {closure?.actor === "Worker" ? plain(closure.reason) : closure?.reason}
        </Notice>
      </div>
    );
  }
  return (
    <div className={styles.heading}>
      <h2>{words(one.case_status)}</h2>
      <Notice tone={one.case_status === "admitted" && !purged ? "green" : "grey"}>
        {one.case_status === "admitted" && !purged
          ? "This version is searchable in its scope. Admission published and activated nothing."
          : one.case_status !== "historical"
            ? "It is out of search, the graph and export. Its record stays."
            : "A later version has taken its place in search. Its record stays."}
      </Notice>
      <Dossier />
    </div>
  );
}
