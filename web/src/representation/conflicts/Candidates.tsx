import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useState } from "react";
import { api, download, everyItem, type Schema } from "../../api/client";
import { Button } from "../../ui/Button";
import { Facts } from "../../ui/Field";
import { Await } from "../../ui/states";
import { toastError } from "../../ui/toasts";
import { count, moment, shortDigest, words } from "../../ui/words";
import { useHandOver } from "../following";
import pane from "../pane.module.css";
import { useAstKey } from "../reads";
import { NotYet } from "../stages";
import styles from "./conflicts.module.css";
import { READINGS, type Reading } from "./disputes";

type Made = Schema<"TransformationView">;

/** The case's Transformations, by method: the candidates, and then what was made from them. */
export function Candidates() {
  const { path } = useAstKey();
  const made = useQuery({
    queryKey: ["case", path.case_id, "transformations"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/ingest-cases/{case_id}/transformations", {
          params: { path, query: { cursor, limit: 1000 } },
        }),
      ),
  });
  useHandOver(true);
  return (
    <Await query={made} what="the candidates">
      {(all) => {
        if (!all.length) return <NotYet what="candidates" step="extract_pages" />;
        const parts = Map.groupBy(all, (one) => one.method in READINGS);
        return (
          <div className={pane.scroll} style={{ gap: 6 }}>
            <Methods title="Readings of the source" made={parts.get(true)} />
            <Methods title="Other Transformations" made={parts.get(false)} />
          </div>
        );
      }}
    </Await>
  );
}

function Methods({ title, made }: { title: string; made?: Made[] }) {
  if (!made) return null;
  return (
    <>
      <h3 className="overline" style={{ marginTop: 6 }}>
        {title}
      </h3>
      {[...Map.groupBy(made, (one) => one.method)].map(([method, runs]) => (
        <Method key={method} name={READINGS[method as Reading] ?? words(method)} runs={runs} />
      ))}
    </>
  );
}

const pagesOf = ({ first_page: first, last_page: last }: Made) =>
  first && (first === last ? `Page ${first}` : `Pages ${first}–${last}`);

function Method({ name, runs }: { name: string; runs: Made[] }) {
  const [id, setId] = useState<string>();
  const made = (runs.find((one) => one.transformation_id === id) ?? runs.at(-1)) as Made;
  const { transformation_id: shown, provenance } = made;
  const digest = (value: string) => <code title={value}>{shortDigest(value)}</code>;
  const save = () => download(`/pp/transformations/${shown}/output`, shown).catch(toastError);
  return (
    <details className={styles.made}>
      <summary>
        <strong>{name}</strong>
        <span className="muted small">
          {made.tool} {made.tool_version}
          {runs.length > 1 && ` · ${count(runs.length, "run")}`}
        </span>
      </summary>
      <div className="stack">
        {runs.length > 1 && (
          <select aria-label="Run" value={shown} onChange={(event) => setId(event.target.value)}>
            {runs.map((one) => (
              <option key={one.transformation_id} value={one.transformation_id}>
                {one.transformation_id} · {pagesOf(one) ?? moment(one.recorded_at)}
              </option>
            ))}
          </select>
        )}
        <Facts
          rows={{
            Transformation: shown,
            Capture: made.capture_id,
            Covers: pagesOf(made),
            Provider: made.provider,
            Region: made.region,
            Retention: words(made.retention),
            "Rights used": made.rights_used.map(words).join(", ") || "None: made before the rights",
            "Rights Record": made.rights_record_id,
            "Input digest": digest(made.input_digest),
            "Output digest": digest(made.output_digest),
            Made: moment(made.recorded_at),
            Module: provenance.module,
            Component: provenance.component,
          }}
        />
        <div>
          <Button small icon={Download} onClick={() => void save()}>
            Download the output
          </Button>
        </div>
      </div>
    </details>
  );
}
