import { useQuery } from "@tanstack/react-query";
import { CloudOff } from "lucide-react";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";
import { GOVERNANCE, useAuthority } from "../review/authority";
import { useCasePath } from "../review/queries";
import { Button } from "../ui/Button";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Notice, Refused } from "../ui/Notice";
import { Await, Empty } from "../ui/states";
import { actorName, count, inSentence, moment, number, words } from "../ui/words";
import styles from "./agents.module.css";
import { Destination, EXTERNAL } from "./Destination";

export function External({ onClose }: { onClose: () => void }) {
  const params = useCasePath();
  const query = useQuery({
    queryKey: ["case", params.path.case_id, "external"],
    queryFn: () => reply(api.GET(EXTERNAL, { params })),
  });
  return (
    <Dialog title="External processing" size="sheet" onClose={onClose}>
      <DialogBody>
        <Await query={query} what="the approvals">
          {(found) => (
            <div className="stack" tabIndex={0}>
              {found.destinations.map((one) => (
                <Destination key={one.destination} {...one} version={found.version} />
              ))}
              {!found.destinations.length && (
                <Empty icon={CloudOff} title="No provider is set up">
                  This case’s text stays in this installation.
                </Empty>
              )}
              <Consultations {...found} />
              <Decisions decisions={found.decisions} />
            </div>
          )}
        </Await>
      </DialogBody>
    </Dialog>
  );
}

function Consultations(found: Schema<"ExternalProcessing">) {
  const [params, { role }] = [useCasePath(), useCase()];
  const lack = useAuthority()({ roles: [role, "rights_curator", GOVERNANCE] });
  const again = useWrite(() =>
    api.POST(`${EXTERNAL}/consult`, { params, headers: ifMatch(found.version) }),
  );
  if (!found.consultations.length && !found.may_consult) return null;
  return (
    <section className={styles.part} aria-label="Consultations">
      <div className="row">
        <h3 className="overline">Consultations</h3>
        <span className="grow muted small">
          {number(found.tokens_spent)} of {number(found.tokens_allowed)} tokens
        </span>
        {found.may_consult && !lack && (
          <Button small busy={again.isPending} onClick={() => again.mutate()}>
            Ask again
          </Button>
        )}
      </div>
      <Refused error={again.error} />
      {found.consultations.map((one, index) => (
        <Consultation key={index} {...one} />
      ))}
    </section>
  );
}

function Consultation({ stage, finished_at, calls, ...one }: Schema<"ConsultationView">) {
  const outcome = [
    calls.length || one.reused || one.shortfall
      ? count(one.proposals, "proposal")
      : "nothing to ask about",
    one.dropped && `${count(one.dropped, "claim")} dropped`,
    one.reused && `${count(one.reused, "answer")} reused`,
  ];
  return (
    <div className={styles.consultation}>
      <p>
        <strong>{words(stage)}:</strong>{" "}
        {finished_at ? outcome.filter(Boolean).join(", ") : "asking…"}
      </p>
      {one.shortfall && <Notice tone="amber">{one.shortfall}</Notice>}
      {calls.length > 0 && (
        <details className={styles.maker}>
          <summary>{count(calls.length, "request")} sent</summary>
          <ul>
            {calls.map((call, index) => (
              <li key={index}>
                {moment(call.recorded_at)}, {call.prompt_profile}: {inSentence(call.outcome)}
                {call.http_status && ` (${call.http_status})`}, {count(call.tokens, "token")}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function Decisions({ decisions }: { decisions: Schema<"ExternalDecisionView">[] }) {
  if (!decisions.length) return null;
  return (
    <section className={styles.part} aria-label="Decisions">
      <h3 className="overline">Decisions</h3>
      {decisions.map((one, index) => (
        <div key={index}>
          <p>
            <strong>
              {one.action === "approve" ? "Approved" : "Revoked"} by {actorName(one.actor)}:
            </strong>{" "}
            <bdi>{one.rationale}</bdi>
          </p>
          <p className="muted small">
            {moment(one.recorded_at)} · {one.destination}
          </p>
        </div>
      ))}
    </section>
  );
}
