import { useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { actorName, count, day, number } from "../ui/words";
import { Entries } from "./Entries";
import styles from "./registries.module.css";
import { BindDialog, LoadDialog, RetireDialog } from "./writes";

type Cited = Schema<"CitedSource">;

export function Registry({ latest }: { latest: Schema<"RegistrySummary"> }) {
  const { name } = latest;
  const [older, setOlder] = useState<number>();
  const [tab, setTab] = useState<"entries" | "sources" | "notes">("entries");
  const [dialog, setDialog] = useState<"load" | "retire" | Cited>();
  const close = () => setDialog(undefined);
  const version = older ?? latest.version;
  const found = useQuery({
    queryKey: ["board", "registries", name, version],
    queryFn: () =>
      reply(api.GET("/pp/registries/{name}", { params: { path: { name }, query: { version } } })),
  });
  const shown = found.data ?? latest;
  const tabs = [
    { name: "entries", title: "Entries", count: shown.entries },
    { name: "sources", title: "Sources", count: found.data?.sources.length },
    { name: "notes", title: "Notes", count: found.data?.notes.length },
  ] as const;
  return (
    <section className={styles.registry} aria-label={name}>
      <header className="row wrap">
        <div className="grow">
          <h2 className="row">
            {name} {shown.retired && <Badge>Retired</Badge>}
          </h2>
          <p className="muted">
            {count(shown.citations, "citation")} from {shown.filename} · {actorName(shown.actor)},{" "}
            {day(shown.recorded_at)}
          </p>
        </div>
        <select
          aria-label="Version"
          value={version}
          onChange={({ target }) =>
            setOlder(Number(target.value) === latest.version ? undefined : Number(target.value))
          }
        >
          {Array.from({ length: latest.version }, (_, back) => latest.version - back).map((one) => (
            <option key={one} value={one}>
              Version {one}
            </option>
          ))}
        </select>
        <Button icon={Upload} onClick={() => setDialog("load")}>
          New version
        </Button>
        {!latest.retired && <Button onClick={() => setDialog("retire")}>Retire</Button>}
      </header>
      <Tabs label="Parts of the registry" tabs={tabs} current={tab} onChange={setTab}>
        {tab === "entries" ? (
          <Entries name={name} version={version} />
        ) : (
          <Await query={found} what={`the ${tab}`}>
            {({ sources, notes }) => (
              <div className={styles.scroll} tabIndex={0} role="group" aria-label={tab}>
                {tab === "sources" ? (
                  <Sources sources={sources} onBind={older ? undefined : setDialog} />
                ) : (
                  <Notes notes={notes} />
                )}
              </div>
            )}
          </Await>
        )}
      </Tabs>
      {dialog === "load" && <LoadDialog last={latest} onClose={close} />}
      {dialog === "retire" && <RetireDialog registry={latest} onClose={close} />}
      {typeof dialog === "object" && (
        <BindDialog registry={latest} cited={dialog} onClose={close} />
      )}
    </section>
  );
}

function Sources({ sources, onBind }: { sources: Cited[]; onBind?: (cited: Cited) => void }) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>Cited as</th>
          <th>Admitted document</th>
          <th>Citations</th>
          <th>Resolved</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {sources.map((one) => (
          <tr key={one.source}>
            <td>
              <strong>{one.source}</strong>
              {one.bound_to && <span className="muted"> = {one.bound_to}</span>}
            </td>
            <td>
              {one.documents.map(({ case_id, document_id, title }) => (
                <div key={case_id}>
                  <Link href={`/cases/${case_id}`}>{title ?? document_id}</Link>
                </div>
              ))}
              {!one.documents.length && <span className="muted">None has this name</span>}
            </td>
            <td>{number(one.citations)}</td>
            <td>
              {one.documents.length > 0 && (
                <Badge tone={one.resolved === one.citations ? "green" : "amber"}>
                  {number(one.resolved)}
                </Badge>
              )}
            </td>
            <td className={styles.end}>
              {onBind && (
                <Button small aria-label={`Bind ${one.source}`} onClick={() => onBind(one)}>
                  Bind
                </Button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Notes({ notes }: { notes: Schema<"Note">[] }) {
  return (
    <ul className={styles.notes}>
      {notes.map(({ place, message }, index) => (
        <li key={index}>
          {place && <strong>{place}: </strong>}
          {message}
        </li>
      ))}
      {!notes.length && <li className="muted">Nothing was left out of the file, or assumed.</li>}
    </ul>
  );
}
