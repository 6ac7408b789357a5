import { useState } from "react";
import { api, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Choices } from "../review/values/Choices";
import { RoleNeeded } from "../session/RoleNeeded";
import { useSession } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { FormDialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { toast } from "../ui/toasts";
import { actorName, day, inSentence, words } from "../ui/words";
import styles from "./change.module.css";
import { CandidateView } from "./values";
import { FOLLOW_UPS } from "./wording";

type Row = Schema<"FollowUpView">;

export function FollowUp({ row, linked }: { row: Row; linked?: boolean }) {
  const [isConcluding, setConcluding] = useState(false);
  const [now] = useState(Date.now);
  const { candidate, conclusion, due_at: due } = row;
  const isRuling = row.kind === "escalate_constitutionally";
  return (
    <article className={styles.card} aria-label={row.follow_up_id}>
      <div className="row wrap">
        <strong>{FOLLOW_UPS[row.kind]}</strong>
        <span className="grow muted small">{candidate?.candidate_id ?? row.follow_up_id}</span>
        {conclusion ? (
          <Badge tone={conclusion.outcome === "completed" ? "green" : "grey"}>
            {words(conclusion.outcome)}
          </Badge>
        ) : (
          <>
            {due && <Badge tone={Date.parse(due) < now ? "red" : "grey"}>Due {day(due)}</Badge>}
            <Button small onClick={() => setConcluding(true)}>
              {isRuling ? "Rule on it" : "Conclude"}
            </Button>
          </>
        )}
      </div>
      {candidate && <CandidateView value={candidate} />}
      <p className="muted small">
        Opened {day(row.opened_at)}
        {linked && (
          <>
            {" "}
            by <CaseLink id={row.case_id} /> for {row.document_id}
          </>
        )}
        .{candidate?.production_activation === "prohibited" && " It can never be activated."}
      </p>
      {conclusion && (
        <p className="small">
          <span className="muted">
            {actorName(conclusion.actor)}, {day(conclusion.recorded_at)}:
          </span>{" "}
          {conclusion.rationale}
        </p>
      )}
      {isConcluding && <Conclude row={row} onClose={() => setConcluding(false)} />}
    </article>
  );
}

function Conclude({ row, onClose }: { row: Row; onClose: () => void }) {
  const isBarred = row.candidate?.production_activation === "prohibited";
  const [outcome, setOutcome] = useState<"completed" | "declined">(
    isBarred ? "declined" : "completed",
  );
  const [rationale, setRationale] = useState("");
  const isAllowed = useSession().holds(row.role);
  const params = { path: { follow_up_id: row.follow_up_id } };
  const write = useWrite(
    () =>
      reply(
        api.POST("/pp/follow-ups/{follow_up_id}/conclude", {
          params,
          body: { outcome, rationale },
        }),
      ),
    {
      onSuccess: () => {
        toast(`${row.follow_up_id} is ${outcome}.`);
        onClose();
      },
    },
  );
  const [done, declined] =
    row.kind === "escalate_constitutionally"
      ? ["The case may go on to admission.", "The case cannot be admitted as it is."]
      : ["The work is done.", "It will not be pursued."];
  const options = [
    { value: "completed" as const, title: "Completed", detail: done },
    { value: "declined" as const, title: "Declined", detail: declined },
  ];
  return (
    <FormDialog
      title={`Conclude ${row.follow_up_id}`}
      action="Conclude"
      disabled={!isAllowed}
      busy={write.isPending}
      error={write.error}
      onSubmit={write.mutate}
      onClose={onClose}
    >
      {!isAllowed && <RoleNeeded role={row.role}>It takes a {inSentence(row.role)}.</RoleNeeded>}
      <Choices
        legend="Outcome"
        value={outcome}
        options={options.slice(isBarred ? 1 : 0)}
        onChange={setOutcome}
      />
      <Field label="Reason">
        <textarea
          required
          value={rationale}
          onChange={({ target }) => setRationale(target.value)}
        />
      </Field>
    </FormDialog>
  );
}
