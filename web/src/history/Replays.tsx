import { useState } from "react";
import { Link } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useCaseView } from "../case/context";
import { Pile } from "../review/Pile";
import { useCasePath } from "../review/queries";
import review from "../review/review.module.css";
import { Choices } from "../review/values/Choices";
import { fieldName } from "../review/wording";
import { useSession } from "../session/session";
import { Badge, type Tone } from "../ui/Badge";
import { FormDialog } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { Await } from "../ui/states";
import { actorName, capitalised, moment, number, shortDigest, words } from "../ui/words";
import styles from "./history.module.css";
import { useReplays } from "./reads";

type Kind = Schema<"ReplayKind">;
const TONES: Record<Schema<"ReplayOutcome">, Tone> = {
  running: "blue",
  identical: "green",
  differs: "red",
  unavailable: "amber",
  failed: "red",
  proposed: "blue",
};

export function Replays() {
  return (
    <Await query={useReplays()} what="the replays">
      {(replays) => (
        <Pile title="Replays" count={replays.length}>
          {replays.toReversed().map((one) => (
            <Replay key={one.replay_id} {...one} />
          ))}
        </Pile>
      )}
    </Await>
  );
}

function Replay(one: Schema<"ReplayView">) {
  return (
    <details className={review.fold}>
      <summary>
        <span className="grow clipped">
          {words(one.kind)} replay <span className="muted small">{moment(one.requested_at)}</span>
        </span>
        <Badge tone={TONES[one.outcome]} proposed={one.outcome === "proposed"}>
          {words(one.outcome)}
        </Badge>
      </summary>
      <div className={styles.replay}>
        <p>{one.summary}</p>
        {one.replay_case_id && (
          <Link href={`/cases/${one.replay_case_id}`}>Review {one.replay_case_id}</Link>
        )}
        {one.proposals.length > 0 && (
          <Facts
            rows={Object.fromEntries(
              one.proposals.map(({ field, same, gone, ...rest }) => [
                fieldName(field),
                `${number(same)} the same, ${number(rest.new)} new, ${number(gone)} gone`,
              ]),
            )}
          />
        )}
        {one.comparisons.map((compared) => (
          <Compared key={compared.subject} {...compared} />
        ))}
        <p className="muted small">
          {one.replay_id}, asked for by {actorName(one.requested_by)}
        </p>
      </div>
    </details>
  );
}

function Compared(one: Schema<"Comparison">) {
  const change = (before?: string | null, after?: string | null) =>
    after && after !== before ? `${before}, now ${after}` : before;
  const [before, after] = [one.recorded_digest, one.replayed_digest].map(
    (d) => d && shortDigest(d),
  );
  const details = [change(before, after), change(one.recorded_tool, one.replayed_tool), one.note];
  return (
    <div className="row">
      <div className="grow">
        {capitalised(one.what)}
        <p className="muted small">{details.filter(Boolean).join(" · ")}</p>
      </div>
      <Badge tone={TONES[one.outcome]}>{words(one.outcome)}</Badge>
    </div>
  );
}

/** The replays that this actor can ask for, of the case as it is. */
export function useReplayKinds() {
  const [{ may }, { case_status }] = [useSession(), useCaseView()];
  const kinds: { value: Kind; title: string; detail: string }[] = [];
  if (may("audit"))
    kinds.push(
      {
        value: "workflow",
        title: "The workflow",
        detail: "Runs today’s code against the history that Temporal kept.",
      },
      {
        value: "extraction",
        title: "The extraction",
        detail: "Reads the capture again, and compares every Transformation by digest.",
      },
    );
  if (may("propose") && case_status === "admitted")
    kinds.push({
      value: "semantic",
      title: "The meaning, under the latest version of its profile",
      detail: "Opens a new case with new proposals. This one stays in use until that is admitted.",
    });
  return kinds;
}

export function ReplayDialog({ onClose }: { onClose: () => void }) {
  const [params, options] = [useCasePath(), useReplayKinds()];
  const [kind, setKind] = useState<Kind>(options[0]?.value ?? "workflow");
  const start = useWrite(
    () => reply(api.POST("/pp/ingest-cases/{case_id}/replays", { params, body: { kind } })),
    { onSuccess: onClose },
  );
  return (
    <FormDialog
      title="Replay the case"
      action="Replay"
      busy={start.isPending}
      error={start.error}
      onSubmit={start.mutate}
      onClose={onClose}
    >
      <Choices legend="What to replay" value={kind} options={options} onChange={setKind} />
    </FormDialog>
  );
}
