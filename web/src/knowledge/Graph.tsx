import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { number } from "../ui/words";
import { Filters } from "./Filters";
import styles from "./knowledge.module.css";
import { Listed } from "./Listed";
import { NodeCard, nodeName, nodeText } from "./NodeCard";
import { nodeLink, useAsked, usePages, useWalk } from "./reads";
import type { Node } from "./shapes";

const [FEW, MOST] = [6, 1000];

/** How each kind of edge reads from its source, and from its target. */
const EDGES: Record<Schema<"EdgeKind">, [string, string]> = {
  prevails: ["Prevailing", "Prevails in"],
  disputes: ["Disputed", "Disputed in"],
  states: ["States", "Stated by"],
  defines: ["Defines", "Defined by"],
  binds: ["Addressed to", "Duties and rights"],
  kind_of: ["A kind of", "Its kinds"],
  amends: ["Amends", "Amended by"],
  repeals: ["Repeals", "Repealed by"],
  derogates_from: ["Derogates from", "Derogations"],
  without_prejudice_to: ["Without prejudice to", "Left untouched by"],
  equivalent: ["Equivalent to", "Equivalent to"],
  broader: ["Broader than", "Narrower than"],
  narrower: ["Narrower than", "Broader than"],
  similar: ["Similar to", "Similar to"],
  compares: ["Compares", "Crosswalks"],
  same_as: ["Admitted as", "Cited as"],
  elaborates: ["Elaborates", "Elaborated by"],
  refers_to: ["Refers to", "Referred to by"],
  cites: ["Cites", "Cited by"],
  mentions: ["Mentions", "Mentioned by"],
  part_of: ["Part of", "Contains"],
};

export function Starts() {
  const { q, document } = useAsked()[0];
  const wanted = { q, document, type: q ? undefined : ("document" as const) };
  const query = usePages(["nodes", wanted], (window) =>
    api.GET("/pp/graph/nodes", { params: { query: { ...wanted, ...window } } }),
  );
  return (
    <>
      <Filters filters={[]} />
      <p className="muted">Start from a document, or find a provision or an entity by its words.</p>
      <Listed query={query} what="starting points" empty="Nothing in the graph has these words.">
        {(node) => <NodeCard node={node} />}
      </Listed>
    </>
  );
}

export function Neighbourhood({ start }: { start: string }) {
  const walk = useWalk(start, FEW);
  const centre = useRef<HTMLDivElement>(null);
  // The link that led here is gone, and the keyboard's focus with it.
  useEffect(() => centre.current?.focus(), [walk.isSuccess]);
  return (
    <Await query={walk} what="this part of the graph">
      {(found) => {
        // What leads here stands on the left, unless that would leave one side empty.
        const isLopsided = new Set(found.degrees.map((degree) => degree.outward)).size < 2;
        const isRight = (degree: Schema<"Degree">, at: number) =>
          isLopsided ? at % 2 === 0 : degree.outward;
        const side = (right: boolean) => (
          <div className={styles.side} data-right={right}>
            {found.degrees
              .filter((degree, at) => isRight(degree, at) === right)
              .map((degree) => (
                <Fan key={`${degree.kind} ${degree.outward}`} degree={degree} walk={found} />
              ))}
          </div>
        );
        return (
          <div className={styles.graph}>
            <div ref={centre} className={styles.centre} tabIndex={-1}>
              {found.nodes[0] && <NodeCard node={found.nodes[0]} isStart />}
            </div>
            {side(false)}
            {side(true)}
          </div>
        );
      }}
    </Await>
  );
}

function Fan({ degree, walk }: { degree: Schema<"Degree">; walk: Schema<"Walk"> }) {
  const [isOpen, setOpen] = useState(false);
  const title = EDGES[degree.kind][degree.outward ? 0 : 1];
  return (
    <section className={styles.fan} aria-label={title}>
      <h2 className="overline">
        {title} · {number(degree.edges)}
      </h2>
      {isOpen ? <All degree={degree} start={walk.start} /> : <Ends degree={degree} walk={walk} />}
      {degree.edges > FEW && (
        <Button small kind="quiet" onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Show fewer" : degree.edges > MOST ? `Show ${number(MOST)}` : "Show all"}
        </Button>
      )}
    </section>
  );
}

function All({ degree, start }: { degree: Schema<"Degree">; start: string }) {
  return (
    <Await query={useWalk(start, MOST, [degree.kind])} what="the rest">
      {(walk) => <Ends degree={degree} walk={walk} />}
    </Await>
  );
}

function Ends({ degree, walk }: { degree: Schema<"Degree">; walk: Schema<"Walk"> }) {
  const nodes = new Map(walk.nodes.map((node) => [node.node_id, node]));
  const ends = walk.edges
    .filter(
      ({ kind, source }) => kind === degree.kind && (source === walk.start) === degree.outward,
    )
    .flatMap((edge) => nodes.get(degree.outward ? edge.target : edge.source) ?? []);
  return (
    <ul>
      {ends.map((node) => (
        <End key={node.node_id} node={node} isAway={node.case_id !== walk.nodes[0]?.case_id} />
      ))}
    </ul>
  );
}

function End({ node, isAway }: { node: Node; isAway: boolean }) {
  return (
    <li>
      <Link href={nodeLink(node.node_id)} data-walk>
        <span className="row small">
          <strong className="clipped">{nodeName(node)}</strong>
          <span className="grow muted clipped">
            {[node.assertion && node.citation, isAway && node.title].filter(Boolean).join(" · ")}
          </span>
          {node.overridden_by.length > 0 && <Badge tone="red">Overridden</Badge>}
          {node.publication_status === "draft" && isAway && <Badge tone="amber">Draft</Badge>}
        </span>
        <span className={styles.excerpt} dir="auto">
          {nodeText(node)}
        </span>
      </Link>
    </li>
  );
}
