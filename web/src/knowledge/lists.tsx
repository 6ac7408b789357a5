import { ArrowLeft, ArrowRight } from "lucide-react";
import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { Badge } from "../ui/Badge";
import { number } from "../ui/words";
import { Filters, named, type Filter } from "./Filters";
import styles from "./knowledge.module.css";
import { Listed } from "./Listed";
import { NodeCard, StatusBadge } from "./NodeCard";
import { useAsked, usePages } from "./reads";
import { CONFLICTS, KINDS, MAPPINGS } from "./shapes";

const UNMATCHED = "Nothing that is admitted, in your scope and under live rights matches.";
const ASSERTIONS: Filter[] = [
  ["kind", "Any kind", named(KINDS.assertion)],
  ["polarity", "Any polarity", named(["positive", "negative"])],
  [
    "has",
    "Any parts",
    named(["conditions", "exceptions", "thresholds", "dates", "formula", "sanction"]),
  ],
  ["high_impact", "Any impact", { true: "High impact", false: "Not high impact" }],
  ["status", "Any status", named(["final", "draft"])],
];
const ENTITIES: Filter[] = [["kind", "Any kind", named(KINDS.entity)]];

/** The server says what is wrong with a filter that was typed into the address. */
function useWanted(filters: Filter[] = []): object {
  const [asked] = useAsked();
  const names = ["q", "document", ...filters.map(([name]) => name)];
  return Object.fromEntries(names.map((name) => [name, asked[name]]));
}

export function Assertions() {
  const wanted = useWanted(ASSERTIONS);
  const query = usePages(["assertions", wanted], (window) =>
    api.GET("/pp/assertions", { params: { query: { ...wanted, ...window } } }),
  );
  return (
    <>
      <Filters filters={ASSERTIONS} />
      <Listed query={query} what="assertions" empty={UNMATCHED}>
        {(node) => <NodeCard node={node} />}
      </Listed>
    </>
  );
}

export function Entities() {
  const wanted = useWanted(ENTITIES);
  const query = usePages(["entities", wanted], (window) =>
    api.GET("/pp/entities", { params: { query: { ...wanted, ...window } } }),
  );
  return (
    <>
      <Filters filters={ENTITIES} />
      <Listed query={query} what="entities" empty={UNMATCHED} className={styles.pair}>
        {(node) => <NodeCard node={node} />}
      </Listed>
    </>
  );
}

export function ConflictSets() {
  const wanted = useWanted();
  const query = usePages(["conflict-sets", wanted], (window) =>
    api.GET("/pp/conflict-sets", { params: { query: { ...wanted, ...window } } }),
  );
  const empty = "No curator has accepted a conflict between assertions that match and are in use.";
  return (
    <>
      <Filters filters={[]} />
      <Listed query={query} what="conflict sets" empty={empty}>
        {({ conflict_set_id, kind, members, prevailing }) => (
          <section className={styles.group} aria-label={conflict_set_id}>
            <h2>
              {CONFLICTS[kind]}{" "}
              <span className="muted small">
                {conflict_set_id}
                {!prevailing.length && " · none prevails"}
              </span>
            </h2>
            <div className={styles.pair}>
              {members.map((node) => (
                <NodeCard
                  key={node.node_id}
                  node={node}
                  badge={prevailing.includes(node.node_id) && <Badge tone="blue">Prevails</Badge>}
                />
              ))}
            </div>
          </section>
        )}
      </Listed>
    </>
  );
}

export function Crosswalks() {
  const wanted = useWanted();
  const query = usePages(["crosswalks", wanted], (window) =>
    api.GET("/pp/crosswalks", { params: { query: { ...wanted, ...window } } }),
  );
  const empty = "A crosswalk is made when a curator accepts mappings to an admitted document.";
  return (
    <>
      <Filters filters={[]} />
      <Listed query={query} what="crosswalks" empty={empty}>
        {(one) => <Crosswalk {...one} />}
      </Listed>
    </>
  );
}

function Crosswalk({ crosswalk_id, source, target, mappings }: Schema<"CrosswalkView">) {
  const counts = Object.entries(mappings).map(([kind, total]) => `${number(total)} ${kind}`);
  return (
    <article className={styles.card} aria-label={crosswalk_id}>
      <div className={styles.across}>
        <p>
          {source.title} <StatusBadge status={source.publication_status} />
        </p>
        <ArrowRight aria-label="to" />
        <p>
          {target.title} <StatusBadge status={target.publication_status} />
        </p>
      </div>
      <footer className="row small">
        <span className="grow muted">{[crosswalk_id, ...counts].join(" · ")}</span>
        <Link href={`/knowledge?view=crosswalks&crosswalk=${crosswalk_id}`} data-walk>
          Show the mappings
        </Link>
      </footer>
    </article>
  );
}

export function Mappings({ crosswalk_id }: { crosswalk_id: string }) {
  const query = usePages(["mappings", crosswalk_id], (window) =>
    api.GET("/pp/crosswalks/{crosswalk_id}/mappings", {
      params: { path: { crosswalk_id }, query: window },
    }),
  );
  return (
    <>
      <Link href="/knowledge?view=crosswalks" className="row">
        <ArrowLeft /> All crosswalks
      </Link>
      <Listed query={query} what="mappings" empty={UNMATCHED}>
        {({ kind, source, target }) => (
          <div className={styles.across}>
            <NodeCard node={source} />
            <span className="muted small">{MAPPINGS[kind]}</span>
            <NodeCard node={target} />
          </div>
        )}
      </Listed>
    </>
  );
}
