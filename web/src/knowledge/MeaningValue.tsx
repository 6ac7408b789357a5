import type { ReactNode } from "react";
import { Link } from "wouter";
import { useCase } from "../case/context";
import { useNodes } from "../representation/reads";
import card from "../review/card.module.css";
import { Badge } from "../ui/Badge";
import { Facts } from "../ui/Field";
import { words } from "../ui/words";
import styles from "./knowledge.module.css";
import { StatusBadge } from "./NodeCard";
import { Parts } from "./Parts";
import { nodeLink, useWalk } from "./reads";
import { kindName, MAPPINGS, meaningLine, provisionName } from "./shapes";
import type { Meaning, Provision } from "./shapes";

export function MeaningValue(one: Meaning) {
  const line = <p className={card.value}>{meaningLine(one)}</p>;
  switch (one.field) {
    case "assertion":
      return (
        <div className={card.lines}>
          <p className={card.statement}>
            <span className="unseen">{kindName(one.value)}: </span>
            {one.value.statement}
          </p>
          <Parts assertion={one.value} />
        </div>
      );
    case "entity": {
      const { name, kind, aliases, identifier } = one.value;
      return (
        <div className={card.lines}>
          <p className={card.value}>{name}</p>
          <Facts
            rows={{ Kind: words(kind), "Also called": aliases?.join(", "), Identifier: identifier }}
          />
        </div>
      );
    }
    case "relationship":
      return line;
    case "mapping":
      return (
        <div className={card.lines}>
          <p className={card.value}>{MAPPINGS[one.value.kind]}</p>
          {one.value.target && <Side provision={one.value.target} />}
        </div>
      );
    case "conflict_set":
      return (
        <div className={card.lines}>
          {line}
          {one.value.members.map((member, at) => (
            <Side key={at} provision={member}>
              {at === one.value.prevailing && <Badge tone="blue">Prevails</Badge>}
            </Side>
          ))}
        </div>
      );
  }
}

interface SideProps {
  provision: Provision;
  children?: ReactNode;
}

/** A proposal holds none of another document's words, so they are read under that one's rights. */
export function Side({ provision, children }: SideProps) {
  const { fragment_id, publication_status } = provision;
  return (
    <div className={styles.member}>
      <div className="row small">
        <span className="grow muted clipped">
          {fragment_id ? (
            <Link href={nodeLink(fragment_id)}>{provisionName(provision)}</Link>
          ) : (
            `This document, ${provisionName(provision)}`
          )}
        </span>
        {children}
        {publication_status !== undefined && <StatusBadge status={publication_status} />}
      </div>
      {fragment_id ? <Admitted id={fragment_id} /> : <Own position={provision.position} />}
    </div>
  );
}

function Own({ position }: { position: number }) {
  const node = useNodes(useCase().case.ast_version ?? 0, position, position).nodes?.[0];
  return <p className="source-text">{node?.content.text}</p>;
}

function Admitted({ id }: { id: string }) {
  const { data, error } = useWalk(id, 1, ["part_of"]);
  const node = data?.nodes[0];
  if (!node) return <p className="muted">{error ? "Its words cannot be shown." : "Loading…"}</p>;
  return (
    <>
      <p className="source-text">{node.text}</p>
      <p className="muted small clipped">{node.title}</p>
    </>
  );
}
