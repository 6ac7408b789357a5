import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Section, Table } from "../administration/Section";
import { api, everyItem, reply } from "../api/client";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { Facts } from "../ui/Field";
import { Await } from "../ui/states";
import { actorName, count, day, moment } from "../ui/words";
import { DecidePurge } from "./Deeds";
import { ENDINGS, PolicyForm, type Ending } from "./PolicyForm";
import { GROUNDS } from "./reads";
import styles from "./retention.module.css";
import { Schedule } from "./Schedule";

export function Retention() {
  return (
    <>
      <Policy />
      <Requests />
      <Upcoming />
      <Tombstones />
      <Region />
    </>
  );
}

function Policy() {
  const [editing, setEditing] = useState(false);
  const policy = useQuery({
    queryKey: ["board", "retention policy"],
    queryFn: () => reply(api.GET("/pp/retention-policy")),
  });
  return (
    <Section
      title="Retention policy"
      lead="How long a source is kept once its case has ended. A purge deletes its words, and leaves the Decisions, the digests and a tombstone."
      action={policy.data && <Button onClick={() => setEditing(true)}>Change</Button>}
    >
      <Await query={policy} what="the policy">
        {(found) => (
          <>
            <Table columns={[...Object.values(ENDINGS), "Right of storage ended"]}>
              <tr>
                {[...(Object.keys(ENDINGS) as Ending[]), "grace_days" as const].map((name) => (
                  <td key={name}>
                    {found[name] === null ? "For ever" : count(found[name], "day")}
                  </td>
                ))}
              </tr>
            </Table>
            {found.set_by && found.purges_from && (
              <p className="muted small">
                Version {found.version}, set by {actorName(found.set_by)}. It purges nothing before{" "}
                {moment(found.purges_from)}.
              </p>
            )}
            {editing && <PolicyForm policy={found} onClose={() => setEditing(false)} />}
          </>
        )}
      </Await>
    </Section>
  );
}

function Requests() {
  const requests = useQuery({
    queryKey: ["board", "purge requests"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/purge-requests", { params: { query: { cursor } } })),
  });
  return (
    <Section title="Requests to purge">
      <Await query={requests} what="the requests">
        {(rows) =>
          rows.length ? (
            <Table columns={["Case", "Reason", "Requested by", "On", ""]}>
              {rows.map((one) => (
                <tr key={one.request_id}>
                  <td>
                    <CaseLink id={one.case_id} />
                  </td>
                  <td className={styles.reason}>{one.reason}</td>
                  <td>{actorName(one.requested_by)}</td>
                  <td>{day(one.requested_at)}</td>
                  <td className={styles.deeds}>
                    <DecidePurge request={one} />
                  </td>
                </tr>
              ))}
            </Table>
          ) : (
            <p className="muted">None is waiting. Ask for one under Retention on a case’s page.</p>
          )
        }
      </Await>
    </Section>
  );
}

function Upcoming() {
  const schedule = useQuery({
    queryKey: ["board", "purge schedule"],
    queryFn: () => reply(api.GET("/pp/purge-schedule")),
  });
  return (
    <Section title="To be purged">
      <Await query={schedule} what="the schedule">
        {(found) => <Schedule schedule={found} />}
      </Await>
    </Section>
  );
}

function Tombstones() {
  const tombstones = useQuery({
    queryKey: ["board", "tombstones"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/tombstones", { params: { query: { cursor } } })),
  });
  return (
    <Section title="Tombstones">
      <Await query={tombstones} what="the tombstones">
        {(rows) =>
          rows.length ? (
            <Table columns={["Case", "Tombstone", "Ground", "Purged by", "On"]}>
              {rows.toReversed().map((one) => (
                <tr key={one.tombstone_id}>
                  <td>
                    <CaseLink id={one.case_id} />
                  </td>
                  <td>{one.tombstone_id}</td>
                  <td>{GROUNDS[one.ground]}</td>
                  <td>{actorName(one.purged_by)}</td>
                  <td>{moment(one.purged_at)}</td>
                </tr>
              ))}
            </Table>
          ) : (
            <p className="muted">Nothing has been purged.</p>
          )
        }
      </Await>
    </Section>
  );
}

function Region() {
  const residency = useQuery({
    queryKey: ["fixed", "residency"],
    queryFn: () => reply(api.GET("/pp/residency")),
  });
  return (
    <Section
      title="Region"
      lead="It decides where files are stored and processed, and which providers may be sent text. The database is shared by all regions."
    >
      <Await query={residency} what="the region">
        {(found) => (
          <Facts
            rows={{
              Region: found.region,
              Store: found.has_store ? "Set up" : "None, so no source can be captured",
              "Task queue": found.task_queue,
              "Language model": found.language_model ?? "None",
              Embeddings: found.embeds_locally
                ? "A local model"
                : (found.embedding_provider ?? "None"),
            }}
          />
        )}
      </Await>
    </Section>
  );
}
