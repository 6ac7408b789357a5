import { Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Schema } from "../api/client";
import { Badge } from "../ui/Badge";
import { Facts } from "../ui/Field";
import { capitalised, words } from "../ui/words";
import styles from "./knowledge.module.css";
import { Parts } from "./Parts";
import { nodeLink } from "./reads";
import { CONFLICTS, kindName, type Node } from "./shapes";

export function StatusBadge({ status }: { status?: Schema<"PublicationStatus"> | null }) {
  if (!status) return <Badge>Status unknown</Badge>;
  return <Badge tone={status === "final" ? "green" : "amber"}>{words(status)}</Badge>;
}

export function ImpactBadge({ impacts }: { impacts: string[] }) {
  if (!impacts.length) return null;
  return (
    <Badge tone="purple" title={impacts.map(words).join(", ")}>
      High impact
    </Badge>
  );
}

export function nodeName({ assertion, type, kind, citation }: Node): string {
  if (assertion) return kindName(assertion);
  if (type === "provision") return capitalised(citation || words(kind ?? type));
  return words(type === "entity" ? (kind ?? type) : type);
}

export const nodeText = ({ type, kind, text }: Node): string =>
  type === "conflict_set" ? CONFLICTS[kind as Schema<"ConflictKind">] : text;

interface Props {
  node: Node;
  /** It is the start of the walk that is shown. */
  isStart?: boolean;
  badge?: ReactNode;
}

export function NodeCard({ node, isStart, badge }: Props) {
  const { assertion, entity, type, link, citation, pdf_page } = node;
  const place = [type !== "provision" && citation, pdf_page && `p. ${pdf_page}`].filter(Boolean);
  return (
    <article className={styles.card} aria-label={`${nodeName(node)} ${node.node_id}`}>
      <header className="row wrap">
        <strong>{nodeName(node)}</strong>
        <span className="grow muted small clipped">{capitalised(place.join(", "))}</span>
        {badge}
        {node.overridden_by.length > 0 && <Badge tone="red">Overridden</Badge>}
        {!badge && !node.overridden_by.length && node.conflict_sets.length > 0 && (
          <Badge tone="amber">In a conflict set</Badge>
        )}
        <ImpactBadge impacts={assertion?.impacts ?? []} />
        <StatusBadge status={node.publication_status} />
      </header>
      <p className="source-text" dir="auto">
        {nodeText(node)}
      </p>
      {assertion && <Parts assertion={assertion} />}
      {entity && Boolean(entity.aliases?.length || entity.identifier) && (
        <div className={styles.parts}>
          <Facts
            rows={{ "Also called": entity.aliases?.join(", "), Identifier: entity.identifier }}
          />
        </div>
      )}
      {node.attribution && <p className="muted small">{node.attribution}</p>}
      <footer className="row small">
        <span className="grow muted clipped" title={node.title}>
          {type === "document" ? node.document_id : node.title}
        </span>
        {link && <Link href={link}>Open in the source</Link>}
        {!isStart && (
          <Link href={nodeLink(node.node_id)} className="row" data-walk>
            <Waypoints /> Walk from here
          </Link>
        )}
      </footer>
    </article>
  );
}
