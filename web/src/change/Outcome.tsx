import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { api, download, reply, type Schema } from "../api/client";
import { useCase } from "../case/context";
import pane from "../representation/pane.module.css";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Field";
import { Await, Empty } from "../ui/states";
import { toastError } from "../ui/toasts";
import { shortDigest, words } from "../ui/words";
import styles from "./change.module.css";
import { FollowUp } from "./FollowUp";
import { CandidateView } from "./values";

/** The Change Decision and what it brought about, or until then the drafts of Change Candidates. */
export function Outcome({ found }: { found: Schema<"ImpactView"> }) {
  const { disposition, follow_ups: followUps, projection_id: projection } = found;
  const isCreated = followUps.some((one) => one.candidate);
  const drafts = isCreated ? [] : found.candidates.filter((one) => one.status !== "rejected");
  if (!disposition && !drafts.length)
    return <Empty title="No Change Decision yet">The regulatory architect makes it.</Empty>;
  return (
    <div className={pane.scroll} tabIndex={0} role="group" aria-label="Outcome">
      {disposition && (
        <p className="row">
          <span className="grow muted">Change Decision {found.decision_id}</span>
          <Badge tone="blue">{words(disposition)}</Badge>
        </p>
      )}
      {followUps.map((row) => (
        <FollowUp key={row.follow_up_id} row={row} />
      ))}
      {projection && <Projection id={projection} />}
      {drafts.length > 0 && <h3 className="overline">Drafts of Change Candidates</h3>}
      {drafts.map((one, index) => (
        <div key={index} className={styles.card} data-proposed>
          <CandidateView value={one} />
        </div>
      ))}
    </div>
  );
}

function Projection({ id }: { id: string }) {
  const { case_id } = useCase().case;
  const found = useQuery({
    queryKey: ["case", case_id, "projection", id],
    queryFn: () =>
      reply(api.GET("/pp/ingest-cases/{case_id}/projection", { params: { path: { case_id } } })),
  });
  const save = () =>
    download(`/pp/ingest-cases/${case_id}/projection`, `${id}.json`).catch(toastError);
  return (
    <Await query={found} what="the projection">
      {({ manifest, projection }) => (
        <article className={styles.card} aria-label="Projection">
          <div className="row">
            <strong>Preview projection</strong>
            <span className="grow muted small">{id}</span>
            <Button small icon={Download} onClick={() => void save()}>
              JSON
            </Button>
          </div>
          <Facts
            rows={{
              Activation: words(manifest.production_activation ?? "prohibited"),
              Baseline: manifest.baseline?.case_id,
              Registries: manifest.registries
                .map((one) => `${one.name}, version ${one.version}`)
                .join("; "),
              Digest: <code>{shortDigest(manifest.output_digest)}</code>,
            }}
          />
          <ul className={styles.steps}>
            {projection.entries.flatMap(({ registry, entry_id: entry, citations }) =>
              citations.map(({ cited, state, becomes }) => (
                <li key={`${registry}/${entry}/${cited}`}>
                  <strong>{entry}</strong>: {cited} is {state}
                  {becomes && becomes !== cited && `, and becomes ${becomes}`}
                </li>
              )),
            )}
          </ul>
        </article>
      )}
    </Await>
  );
}
